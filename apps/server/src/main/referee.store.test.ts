import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createLog } from '../platform/monitoring/log.ts';
import { onBothDatabases } from '../testing/databases.ts';
import { numbered } from '../testing/world.ts';
import { keepRefereeing, needsReferee } from './referee.ts';

const LENDS = { webgpu: false, memoryMib: 1024 };
const QUICKLY = { lookMs: 5, idleMs: 50, retryMs: 20 };
const soon = (check) => vi.waitFor(check, { timeout: 30_000, interval: 10 });

onBothDatabases((world) => {
  /** Returns the function that stops it, which a test calls before the invariants are checked. */
  function keep(run) {
    const over = new AbortController();
    const keeping = keepRefereeing(world.backend, { lends: LENDS, run }, 0, over.signal, QUICKLY);
    const stop = () => Promise.resolve(over.abort()).then(() => keeping);
    onTestFinished(stop);
    return stop;
  }

  async function firstVote(settings = {}) {
    const bag = await world.submit(numbered(1), { verify: 'quorum:2', ...settings });
    const host = await world.host({ abilities: { webgpu: true, memoryMib: 0 } });
    await host.sync();
    expect(await needsReferee(world.backend, LENDS)).toBe(false);
    await host.finish();
    return bag;
  }

  test('the referee starts when a task needs it, and stops when none has for a while', async () => {
    const events: string[] = [];
    const stop = keep(async (_, signal) => {
      events.push('started');
      await once(signal, 'abort');
      events.push('stopped');
    });
    const bag = await firstVote();
    await soon(() => expect(events).toEqual(['started']));
    await world.act(bag, 'cancel');
    await soon(() => expect(events).toEqual(['started', 'stopped']));
    await stop();
  });

  test('it is not started for a bag that it cannot run', async () => {
    await firstVote({ requires: { webgpu: true } });
    expect(await needsReferee(world.backend, LENDS)).toBe(false);
  });

  test('when it cannot start, the log says so once, and the bag until it does', async () => {
    world.backend.rules.ties = true;
    const lines: string[] = [];
    Object.assign(world.backend, { log: createLog('warn', { write: (line) => lines.push(line) }) });
    let tries = 0;
    let isMended = false;
    const stop = keep(async ({ key }, signal) => {
      tries += 1;
      if (!isMended) throw new Error('Install a browser.');
      await (await world.host({ headers: { cookie: `tabgrid-referee=${key}` } })).sync();
      if (!signal.aborted) await once(signal, 'abort');
    });
    const bag = await firstVote();
    await soon(() => expect(tries).toBeGreaterThan(2));
    const kinds = async () => (await world.status(bag)).notices.map(({ kind }) => kind);
    expect((await world.status(bag)).notices).toContainEqual({
      kind: 'no-referee',
      message: expect.stringContaining('cannot run. Install a browser.'),
    });
    expect(lines).toEqual([expect.stringContaining('Install a browser.')]);

    isMended = true;
    await soon(async () => expect(await kinds()).toEqual([]));
    await stop();
  });
});
