import { expect, test } from 'vitest';
import { onBothDatabases } from '../../testing/databases.ts';
import { result } from '../../testing/scripted-host.ts';
import { APP, numbered } from '../../testing/world.ts';

onBothDatabases((world) => {
  const submit = async (compare: string, count = 1) =>
    world.submit(numbered(count), {
      verify: 'quorum:2',
      app: await world.upload('app.js', `${APP}\nexport const compare = ${compare};`),
    });
  /** A new host takes every task that it can, reports this output for each, and stops. */
  async function vote(output: unknown, cores = 1) {
    const host = await world.host({ cores });
    await host.sync();
    host.cores = 0;
    await host.finish((lease) => result(lease, output));
  }
  const verdicts = async (bag) => (await world.story(bag, 0)).attempts.map((a) => a.verdict);

  test("an app's compare decides which outputs agree, in place of the tolerance", async () => {
    const bag = await submit('(a, b) => a.best === b.best');
    await vote({ best: 7, path: 'left' });
    await vote({ best: 7 + 1e-12, path: 'left' });
    await vote({ best: 7, path: 'right' });
    expect(await verdicts(bag)).toEqual(['valid', 'wrong', 'valid']);
  });

  test('a compare that throws is told in the log, and identical outputs need none', async () => {
    const bag = await submit('() => { throw new Error("nul \\0 and half \\ud800"); }');
    for (const output of [1, 2, 1]) await vote(output);
    expect(await verdicts(bag)).toEqual(['valid', 'wrong', 'valid']);
    expect((await world.story(bag, 0)).attempts[1].log).toMatch(/compare threw .*nul/);
  });

  test('a compare that hangs holds up a batch of reports only once', async () => {
    const bag = await submit('() => { for (;;) new Uint8Array(5e7).fill(1); }', 3);
    await vote(1, 3);
    await vote(2, 3);
    const stories = await Promise.all([0, 1, 2].map((index) => world.story(bag, index)));
    const faults = stories.map(({ attempts }) => attempts[1].log.match(/stopped|skipped/)?.[0]);
    expect(faults.sort()).toEqual(['skipped', 'skipped', 'stopped']);

    await vote(1, 3);
    expect(await verdicts(bag)).toEqual(['valid', 'outvoted', 'valid']);
  });

  test('while a compare runs, no transaction is open and other hosts are served', async () => {
    const bag = await submit('() => { for (;;) new Uint8Array(5e7).fill(1); }');
    await vote(1);
    const second = await world.host();
    await second.sync();
    const other = await world.submit(numbered(1));
    const bystander = await world.host();
    const { readText } = world.backend.files;
    let meanwhile: unknown;
    world.backend.files.readText = async (hash) => {
      meanwhile = [world.backend.turns.longestMs, (await bystander.sync()).leases.at(-1)?.bagId];
      return readText.call(world.backend.files, hash);
    };
    await second.finish((lease) => result(lease, 2));
    expect(meanwhile).toEqual([0, other]);
    expect((await world.story(bag, 0)).attempts[1].log).toMatch(/compare was stopped/);
  });

  test('outputs too large to compare in a transaction agree and differ as small ones do', async () => {
    const bag = await world.submit(numbered(1), { verify: 'quorum:2', tolerance: 1e-9 });
    const floats = (last: number) => [...new Array(5_000).fill(0.123456789), last];
    for (const last of [1, 2]) await vote(floats(last));
    expect((await world.status(bag)).notices).toContainEqual(
      expect.objectContaining({ message: expect.stringContaining('[5000] was 1, and then 2') }),
    );
    await vote(floats(1 + 1e-12));
    expect(await verdicts(bag)).toEqual(['valid', 'wrong', 'valid']);
  });

  test('a compare that is not a function makes no bag', async () => {
    await expect(submit('0.01')).rejects.toThrow(/^400 .*not a function/);
    expect(await world.call('/bags')).toEqual([]);
  });
});
