import { expect, test } from 'vitest';
import { onBothDatabases } from '../../testing/databases.ts';
import { error, result } from '../../testing/scripted-host.ts';
import { numbered } from '../../testing/world.ts';

onBothDatabases((world) => {
  const submit = (count: number) =>
    world.submit(numbered(count), { verify: 'adaptive', policy: 'wq' });
  const on = (address: string) => world.host({ headers: { 'x-forwarded-for': address } });
  const take = async (host) => (await host.sync()).leases[0];
  const release = ({ attemptId }) => ({ attemptId, outcome: 'released' as const });

  test.for(['late', 'leased'])(
    'a network gets no second vote by giving a task back, with the %s result first',
    async (first) => {
      const bag = await submit(1);
      const [one, two] = [await on('192.0.2.1'), await on('192.0.2.2')];
      const late = await take(one);
      await one.stop();
      const leased = await take(two);
      const far = await on('198.51.100.1');
      far.cores = 1;
      await far.sync();
      one.cores = 0;
      const lies = [() => one.sync([result(late, 666)]), () => two.sync([result(leased, 666)])];
      for (const lie of first === 'late' ? lies : lies.toReversed()) await lie();
      expect((await world.status(bag)).state).toBe('running');
    },
  );

  test('a host cannot fail a task with attempts that it saved up', async () => {
    const bag = await submit(1);
    const hoarder = await world.host();
    const saved = [await take(hoarder)];
    while (saved.length < 4) saved.push((await hoarder.sync([release(saved.at(-1))])).leases[0]);
    await hoarder.sync(saved.map((lease) => error(lease)));
    const { state, attempts } = await world.story(bag, 0);
    expect(state).not.toBe('failed');
    expect(attempts.filter((each) => each.state === 'error')).toHaveLength(1);
  });

  test('a checkpoint that never leads to an end is replaced by a fresh start', async () => {
    const bag = await submit(1);
    const [poisoner, heir, first, second] = await Promise.all([1, 2, 3, 4].map(() => world.host()));
    await poisoner.save(await take(poisoner), 10);
    await poisoner.stop();
    const { attemptId } = await take(heir);
    await take(first);
    world.now += 1000;
    await first.finish();
    expect(await take(second)).toBeUndefined();

    world.now += 60_000;
    const holding = [{ attemptId, running: { computeMs: 60_000, step: 1000 } }];
    const json = { cores: 1, benchmark: 1, holding, reports: [], wait: false };
    await world.request('/host/sync', { json, token: heir.token });
    expect(await take(second)).toMatchObject({ index: 0 });
    await second.finish();
    expect((await world.status(bag)).state).toBe('done');
  });

  test('whoever only began a task passes no check by it', async () => {
    await submit(1);
    const [idler, heir, other] = await Promise.all([1, 2, 3].map(() => world.host()));
    await idler.save(await take(idler), 1);
    await idler.stop();
    for (const host of [heir, other]) {
      await take(host);
      await host.finish();
    }
    expect((await heir.status()).owner.passes).toBe(1);
    expect((await idler.status()).owner.passes).toBe(0);
  });

  test('differing from a trusted host that has repeated its run is an offence', async () => {
    const bag = await submit(3);
    const volunteer = await world.host();
    const trusted = await world.host({ headers: await world.signIn() });
    await volunteer.sync();
    const said = (lease) => result(lease, lease.index === 1 ? 2 : 0.5);
    while (volunteer.held.length > 0) await volunteer.finish(said);
    trusted.cores = 3;
    const leases = (await trusted.sync()).leases.toSorted((a, b) => a.index - b.index);
    // A conflict is settled by the trusted host's second run.
    for (const lease of leases) {
      await trusted.sync([result(lease)]);
      await trusted.sync(
        trusted.held.filter(({ index }) => index === lease.index).map((l) => result(l)),
      );
    }

    const stories = await Promise.all([0, 1, 2].map((index) => world.story(bag, index)));
    expect(stories.map((story) => story.attempts[0].verdict)).toEqual(['wrong', 'valid', 'wrong']);
  });
});
