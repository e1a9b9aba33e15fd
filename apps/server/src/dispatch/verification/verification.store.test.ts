import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { owners } from '../../store/schema/schema.ts';
import { onBothDatabases } from '../../testing/databases.ts';
import { error, result, type ScriptedHost } from '../../testing/scripted-host.ts';
import { numbered } from '../../testing/world.ts';

onBothDatabases((world) => {
  const submit = (count: number, settings = {}) =>
    world.submit(numbered(count), { verify: 'adaptive', ...settings });
  const hosts = async (count: number) => {
    const all: ScriptedHost[] = [];
    while (all.length < count) all.push(await world.host());
    return all;
  };
  const notices = async (bag) => (await world.status(bag)).notices.map(({ kind }) => kind);
  /** Takes a task and reports this output for it. */
  async function vote(host: ScriptedHost, output?: unknown) {
    await host.sync();
    expect(host.held).toHaveLength(1);
    await host.sync([result(host.held[0], output)]);
  }
  const prove = (host: ScriptedHost) =>
    world.backend.db.update(owners).set({ passes: 1000 }).where(eq(owners.id, host.id));

  test('a lone newcomer cannot settle a task, the bag says so, and a second one can', async () => {
    const bag = await submit(1);
    const [first, second] = await hosts(2);
    await vote(first);
    expect(first.held).toEqual([]);
    expect(await notices(bag)).toEqual(['needs-volunteer']);
    expect((await first.status()).owner.credit).toBe(0);

    await vote(second);
    expect(await world.status(bag)).toMatchObject({ state: 'done', notices: [] });
    expect((await first.status()).owner).toMatchObject({ passes: 1, credit: 1 });
  });

  test('tasks that wait for another volunteer do not hold up the untried ones', async () => {
    await submit(120);
    const host = await world.host({ cores: 8 });
    let ran = 0;
    for (await host.sync(); host.held.length > 0; await host.finish()) ran += host.held.length;
    expect(ran).toBe(120);
  });

  test('signing in makes a host trusted, so it can finish what it had voted on', async () => {
    const bag = await submit(1, { verify: 'quorum:3' });
    const host = await world.host();
    await vote(host);
    host.headers = await world.signIn();
    await vote(host);
    expect((await world.status(bag)).state).toBe('done');
  });

  test('a quorum is of owners, with numbers equal within the tolerance', async () => {
    const bag = await submit(1, { verify: 'quorum:3', tolerance: 1e-3 });
    const [a, b, c, d] = await hosts(4);
    await vote(a, { x: 1, y: [2] });
    await vote(b, { y: [2.001], x: 1 });
    await vote(c, { x: 1, y: [2.01] });
    expect((await world.status(bag)).state).toBe('running');
    await vote(d, { x: 1, y: [2] });
    expect((await world.story(bag, 0)).attempts.map((each) => each.verdict)).toEqual([
      'valid',
      'valid',
      'wrong',
      'valid',
    ]);
  });

  test('a liar who is first is outvoted, earns nothing, and is held to one lease after a pause', async () => {
    const bag = await submit(1);
    const [liar, ...honest] = await hosts(3);
    await vote(liar, 666);
    for (const host of honest) await vote(host);
    expect(await world.results(bag)).toMatchObject([{ output: 0 }]);
    expect((await liar.status()).owner).toMatchObject({
      standing: 'caught',
      strikes: 1,
      credit: 0,
    });

    await submit(50);
    liar.cores = 4;
    expect((await liar.sync()).leases).toEqual([]);
    await world.pass(1000);
    expect((await liar.sync()).leases).toHaveLength(1);
  });

  test('an idle host starts the second vote at once, from nothing, and it looks like any lease', async () => {
    await submit(1, { policy: 'wqr' });
    const [first, second] = await hosts(2);
    const [original] = (await first.sync()).leases;
    await first.save(original, 10);
    const [check] = (await second.sync()).leases;
    expect(check).toEqual({ ...original, attemptId: expect.any(String) });
    await first.finish();
    expect((await second.sync()).revoked).toEqual([]);
  });

  test('a poisoned checkpoint is outvoted, and the host that continued it is not blamed', async () => {
    const bag = await submit(1, { policy: 'wq' });
    const [poisoner, heir, ...others] = await hosts(4);
    await poisoner.save((await poisoner.sync()).leases[0], 10);
    await poisoner.stop();
    await vote(heir, 666);
    for (const host of others) await vote(host);

    expect(await world.results(bag)).toMatchObject([{ output: 0 }]);
    expect((await world.story(bag, 0)).attempts.filter((each) => each.verdict)).toMatchObject([
      { resumedAtStep: 10, verdict: 'outvoted' },
      { resumedAtStep: null },
      { resumedAtStep: null },
    ]);
    expect(await heir.status()).toMatchObject({ failures: 0, owner: { strikes: 0, credit: 0 } });
  });

  test('a result that two proven owners share is checked all the same', async () => {
    const bag = await submit(50, { policy: 'wq' });
    const [poisoner, heir] = await hosts(2);
    for (const host of [poisoner, heir]) await prove(host);
    const [lease] = (await poisoner.sync()).leases;
    await poisoner.save(lease, 10);
    await poisoner.stop();
    await vote(heir, 666);

    const story = await world.story(bag, lease.index);
    expect(story.attempts[1]).toMatchObject({ resumedAtStep: 10, state: 'finished' });
    expect(story.state).not.toBe('done');
  });

  test("a trusted host does not build on a stranger's checkpoint", async () => {
    await submit(1);
    const stranger = await world.host();
    await stranger.save((await stranger.sync()).leases[0], 10);
    await stranger.stop();
    const trusted = await world.host({ headers: await world.signIn() });
    expect((await trusted.sync()).leases[0].checkpoint).toBeUndefined();
  });

  test('two owners who shared a lineage can still finish, each running it alone', async () => {
    const bag = await submit(1);
    const [first, second] = await hosts(2);
    await first.save((await first.sync()).leases[0], 10);
    await first.stop();
    await vote(second);
    expect(second.held).toEqual([]);
    await vote(first);
    expect((await world.status(bag)).state).toBe('running');
    await vote(second);
    expect((await world.status(bag)).state).toBe('done');
  });

  test('the second vote waits for a host on another network, but not for ever', async () => {
    const on = (address: string) => world.host({ headers: { 'x-forwarded-for': address } });
    const [first, neighbour, far] = [
      await on('192.0.2.1'),
      await on('192.0.2.77'),
      await on('198.51.100.1'),
    ];
    await far.sync();
    await submit(1, { policy: 'wq' });
    await vote(first);
    expect((await neighbour.sync()).leases).toEqual([]);
    world.now += 60_000;
    expect((await neighbour.sync()).leases).toHaveLength(1);
  });

  test("a turncoat's results are run again, and the rows that changed are named", async () => {
    const bag = await submit(60, { policy: 'wq' });
    const [turncoat, ...honest] = await hosts(4);
    await prove(turncoat);
    await turncoat.sync();
    const lie = (lease) => result(lease, lease.index % 2 ? -1 : 2 * lease.index);
    while (turncoat.held.length > 0) await turncoat.finish(lie);
    const believed = await world.results(bag);
    const wrong = believed.filter((row) => row.output === -1).map((row) => row.index);
    expect(wrong.length).toBeGreaterThan(0);
    expect(await world.results(bag, 'settled=true')).toEqual([]);

    // Its last results are checked whatever the draw, and one of a further bag is sure to be wrong.
    await submit(1);
    await vote(turncoat, -1);
    await turncoat.stop();
    for (let round = 0; round < 60; round++) {
      if ((await world.call('/bags')).every(({ state }) => state === 'done')) break;
      for (const host of honest) await host.finish();
    }
    expect((await world.results(bag)).map((row) => row.output)).toEqual(
      numbered(60).map(({ n }) => 2 * n),
    );
    expect((await world.call(`/bags/${bag}/tasks?changed=true`)).map((row) => row.index)).toEqual(
      wrong,
    );
    const status = await world.status(bag);
    expect(status.changed).toBe(wrong.length);
    // Rows to which it gave one of two votes are recalled too.
    expect(status.recalled).toBeGreaterThanOrEqual(believed.length);
    expect(status.notices[0].message).toContain(`index ${wrong.slice(0, 3).join(', ')}`);
    expect((await turncoat.status()).owner.credit).toBeCloseTo(0);
  });

  test('credit follows cost, whatever time is claimed', async () => {
    await world.submit([{ cost: 3 }, { cost: 1 }]);
    const [modest, boastful] = await hosts(2);
    for (const host of [modest, boastful]) await host.sync();
    world.now += 10_000;
    await boastful.finish((lease) => result(lease, 0, 1e12));
    await modest.finish((lease) => result(lease, 0, 1));
    expect((await world.call('/hosts')).map(({ owner }) => owner.credit)).toEqual([0.5, 1.5]);
  });

  test('a failing host drops to one lease, and backs off once its task has run elsewhere', async () => {
    await world.submit(numbered(40), { policy: 'wq' });
    const [failing, sound] = [await world.host({ cores: 4 }), await world.host()];
    for (const host of [sound, failing]) await host.sync();
    await failing.finish(error);
    expect(failing.held).toHaveLength(1);

    await sound.finish();
    await sound.finish();
    expect((await failing.finish(error)).leases).toEqual([]);
    await world.pass(14_000);
    expect((await failing.sync()).leases).toHaveLength(1);
  });
});
