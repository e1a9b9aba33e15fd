import { expect, test } from 'vitest';
import { onQuickerDatabase } from '../../testing/databases.ts';
import { error, result } from '../../testing/scripted-host.ts';
import { numbered } from '../../testing/world.ts';

onQuickerDatabase((world) => {
  const strangers = async (count) => {
    const hosts = [];
    while (hosts.length < count) hosts.push(await world.host());
    return hosts;
  };
  /** The hosts report in turn until none is given anything. The clock stands still. */
  async function work(hosts, report) {
    for (const host of hosts) await host.sync();
    while (hosts.some(({ held }) => held.length > 0)) {
      for (const host of hosts) await host.finish((lease) => report(lease, host));
    }
  }
  const errs = (lease) => error(lease, 'No WebAssembly here');
  const succeeds = (lease) => result(lease);

  test.for([3, 1])(
    'with failedAttempts %i one stranger fails nothing, and the bag gives its error',
    async (failedAttempts) => {
      world.backend.rules.failedAttempts = failedAttempts;
      const bag = await world.submit(numbered(4));
      const broken = await world.host();
      await work([broken], errs);
      expect(await world.status(bag)).toMatchObject({
        tasks: { waiting: 4, failed: 0 },
        notices: [
          {
            kind: 'erring',
            message: expect.stringMatching(/one volunteer: "No WebAssembly here"/),
          },
        ],
      });

      await work([await world.host()], succeeds);
      expect(await world.status(bag)).toMatchObject({ tasks: { done: 4 }, notices: [] });
    },
  );

  test('a lone stranger is given the task ever more rarely, and finishes it once it is mended', async () => {
    const bag = await world.submit(numbered(1));
    const host = await world.host();
    for (let minute = 0; minute < 30; minute++) {
      await work([host], errs);
      await world.pass(60_000);
    }
    expect((await world.story(bag, 0)).attempts.length).toBeLessThan(10);
    await world.pass(3_600_000);
    await work([host], succeeds);
    expect((await world.status(bag)).tasks.done).toBe(1);
  });

  test('a broken app fails at once on a trusted host, also after a stranger has erred', async () => {
    const bag = await world.submit(numbered(5));
    await work([await world.host()], errs);
    await work([await world.host({ headers: await world.signIn() })], errs);
    expect(await world.status(bag)).toMatchObject({ state: 'done', tasks: { failed: 5 } });
  });

  test.for([3, 6])('a broken app fails at once on %i newcomers', async (count) => {
    const bag = await world.submit(numbered(8), { verify: 'adaptive' });
    await work(await strangers(count), errs);
    expect(await world.status(bag)).toMatchObject({ state: 'done', tasks: { failed: 8 } });
  });

  test('bad rows fail on two strangers that have given results', async () => {
    const bag = await world.submit(numbered(12), { policy: 'wq' });
    await work(await strangers(2), (lease) => (lease.index % 4 ? result(lease) : errs(lease)));
    expect((await world.status(bag)).tasks).toMatchObject({ done: 9, failed: 3 });
  });

  test('broken newcomers fail nothing while another host is at work on its first task', async () => {
    const bag = await world.submit(numbered(4), { policy: 'wq' });
    const sound = await world.host();
    await sound.sync();
    const broken = await strangers(4);
    for (let seconds = 0; seconds < 80; seconds += 10) {
      await work(broken, errs);
      await world.pass(10_000);
      await sound.sync();
    }
    await work([sound], succeeds);
    expect((await world.status(bag)).tasks).toMatchObject({ done: 4, failed: 0 });
  });

  test('in a bag that works, broken newcomers fail nothing though they are alone', async () => {
    const bag = await world.submit(numbered(20), { policy: 'wq' });
    const sound = await world.host();
    await sound.sync();
    await sound.finish();
    await sound.stop();
    await work(await strangers(3), errs);
    expect((await world.status(bag)).tasks).toMatchObject({ done: 1, failed: 0 });
  });

  test('tasks that wait after errors do not keep a returned task from the only host', async () => {
    const bag = await world.submit(numbered(41), { policy: 'wq' });
    const host = await world.host();
    const other = await world.host({ cores: 41, headers: await world.signIn() });
    await other.sync();
    const last = other.held.at(-1);
    const released = other.held
      .slice(0, 40)
      .map(({ attemptId }) => ({ attemptId, outcome: 'released' }));
    await other.send({ ...other.requestFor(released), draining: true });
    await work([host], errs);
    await other.stop();
    await work([host], (lease) => (lease.index === last.index ? result(lease) : errs(lease)));
    expect((await world.status(bag)).tasks).toMatchObject({ done: 1, failed: 0 });
  });
});
