import { MOST_LINKS } from '@tabgrid/core';
import { beforeEach, expect, test } from 'vitest';
import { checkpoints } from '../../store/schema/schema.ts';
import { onQuickerDatabase } from '../../testing/databases.ts';
import { result } from '../../testing/scripted-host.ts';
import { SteppingHost, sumTo, TURN_MS } from '../../testing/stepping-host.ts';
import { numbered } from '../../testing/world.ts';

onQuickerDatabase((world) => {
  const DEFAULT = { verify: undefined };
  beforeEach(() => void Object.assign(world.backend.rules, { segmentMs: TURN_MS }));
  let networks = 0;
  const stranger = (cores = 1) =>
    world.host({ cores, headers: { 'x-forwarded-for': `10.0.${++networks % 256}.1` } });
  const visitor = async (conduct = {}) => new SteppingHost(world, await stranger(), conduct);
  const referee = async (conduct = {}) => new SteppingHost(world, await world.referee(), conduct);
  const ownerOf = async ({ id }) => (await world.call(`/hosts?id=${id}`))[0].owner;
  const kinds = async (bag) => (await world.status(bag)).notices.map(({ kind }) => kind);
  const stored = () => world.backend.db.$count(checkpoints);
  const ban = async (host) =>
    world.call(`/owners/${(await ownerOf(host)).id}/ban`, {
      method: 'PUT',
      json: { banned: true },
    });

  async function work(bag, hosts, turns = 200) {
    for (let turn = 0; turn < turns && (await world.status(bag)).state !== 'done'; turn++) {
      for (const host of hosts) await host.turn();
      await world.pass(TURN_MS);
    }
  }

  /** A visitor works alone for some turns, and leaves. */
  async function visit(bag, turns, conduct = {}) {
    const guest = await visitor(conduct);
    await work(bag, [guest], 1 + turns);
    await guest.host.stop();
    return guest.host;
  }

  test('a visitor checks what the last one made, runs on, and earns credit before the task ends', async () => {
    const judge = await referee();
    const bag = await world.submit([{ n: 200 }], DEFAULT);
    const first = await visit(bag, 3);
    const second = await visitor();
    await second.turn();
    expect(second.host.held).toMatchObject([{ marks: [10, 20, 30] }]);
    expect(JSON.stringify(second.host.held)).not.toMatch(/[0-9a-f]{64}/);
    await world.pass(TURN_MS);
    await work(bag, [second], 4);
    expect(await ownerOf(first)).toMatchObject({ credit: 0 });

    // One rerun ties both, and so anchors all three segments.
    await work(bag, [second, judge], 2);
    expect((await ownerOf(first)).credit).toBeGreaterThan(0);
    await work(bag, [second, await visitor(), judge]);
    expect(await world.results(bag)).toMatchObject([{ output: sumTo(200) }]);
    expect((await ownerOf(first)).credit).toBeCloseTo(30 / 200, 1);
    expect((await world.status(bag)).refereeSeconds).toBeLessThan(20);
    expect(await stored()).toBe(0);
  });

  test('a task stops while its segments lack votes, and keeps a bounded number of states', async () => {
    const judge = await referee();
    const bag = await world.submit([{ n: 500 }], DEFAULT);
    const lone = await visitor();
    await work(bag, [lone], 30);
    expect(lone.host.held).toEqual([]);
    for (let round = 0; round < 20; round++) {
      await work(bag, [lone, judge], 5);
      expect(await stored()).toBeLessThanOrEqual(MOST_LINKS + 3);
    }
    expect(await world.results(bag)).toMatchObject([{ output: sumTo(500) }]);
  });

  test('a poisoner is caught, and the task goes on from the last agreed state', async () => {
    const judge = await referee();
    const bag = await world.submit([{ n: 150 }], DEFAULT);
    const first = await visit(bag, 3);
    const poisoner = await visit(bag, 5, { poison: 1 });
    const heirs = [await visitor(), await visitor()];
    await work(bag, [...heirs, judge]);

    expect(await world.results(bag)).toMatchObject([{ output: sumTo(150) }]);
    expect(await ownerOf(poisoner)).toMatchObject({ strikes: 1 });
    for (const host of [first, ...heirs.map(({ host }) => host)]) {
      expect(await ownerOf(host)).toMatchObject({ strikes: 0 });
    }
    const { attempts } = await world.story(bag, 0);
    expect(attempts[0].segments).toEqual({ from: 0, checkedTo: 0, to: 30, undoneFrom: null });
    expect(attempts[1].segments).toEqual({ from: 0, checkedTo: 30, to: 50, undoneFrom: 30 });
  });

  test('an owner that was handed a state has no vote on it', async () => {
    await referee();
    const bag = await world.submit([{ n: 100 }], DEFAULT);
    await visit(bag, 2);
    const guest = await visitor();
    await work(bag, [guest], 5);
    await guest.host.stop();
    await guest.turn();
    expect(guest.host.held.flatMap(({ marks = [] }) => marks)).toEqual([]);
  });

  test('a step that cannot be reached in bounded time is disputed, and rolled back', async () => {
    const judge = await referee();
    const bag = await world.submit([{ n: 250 }], DEFAULT);
    const liar = await stranger();
    await liar.sync();
    await liar.save(liar.held[0], 1e9, '\u0002'.padEnd(30, 'x'));
    await liar.stop();
    await work(bag, [await visitor(), await visitor(), judge]);
    expect(await world.results(bag)).toMatchObject([{ output: sumTo(250) }]);
    const [, checker] = (await world.story(bag, 0)).attempts;
    expect(checker.computeMs).toBeLessThan(80_000);
  });

  test('states that hold a time blame nobody, and the bag votes on whole runs', async () => {
    let clock = 0;
    const stamped = { save: (sum) => [sum, clock++], restore: ([sum]) => sum };
    const judge = await referee(stamped);
    const bag = await world.submit([{ n: 60 }, { n: 70 }], DEFAULT);
    const crowd = [await visitor(stamped), await visitor(stamped)];
    await work(bag, [...crowd, judge]);
    expect(await world.results(bag)).toMatchObject([{ output: sumTo(60) }, { output: sumTo(70) }]);
    expect(await kinds(bag)).toEqual(['whole-runs']);
    for (const { host } of crowd) expect(await ownerOf(host)).toMatchObject({ strikes: 0 });
  });

  test('strangers cannot switch the checks off by never agreeing', async () => {
    let clock = 0;
    const noisy = { save: (sum) => sum + ++clock };
    const judge = await referee();
    const bag = await world.submit([{ n: 60 }], DEFAULT);
    await work(bag, [await visitor(noisy), await visitor(noisy), judge], 15);
    expect(await kinds(bag)).not.toContain('whole-runs');
  });

  const forgetful = { save: () => 'nothing', restore: () => 0 };

  test('a checkpoint that leaves out the sum makes the bag run straight through', async () => {
    const judge = await referee(forgetful);
    const bag = await world.submit([{ n: 200 }], DEFAULT);
    for (const turns of [3, 6, 6]) await visit(bag, turns, forgetful);
    const crowd = [await visitor(forgetful), await visitor(forgetful)];
    await work(bag, [...crowd, judge]);
    expect(await world.results(bag)).toMatchObject([{ output: 20_100 }]);
    expect(await kinds(bag)).toEqual(['straight']);
    for (const { owner } of await world.call('/hosts')) expect(owner.strikes).toBe(0);
  });

  test.each([
    ['sound', {}, []],
    ['faulty', forgetful, ['straight']],
  ])(
    "a trusted host's resumed result is tested too, with a %s checkpoint",
    async (_, app, notices) => {
      world.backend.rules.ties = true;
      const bag = await world.submit([{ n: 200 }], DEFAULT);
      const own = new SteppingHost(world, await world.host({ headers: await world.signIn() }), app);
      await work(bag, [own], 8);
      await own.host.stop();
      await work(bag, [own]);
      expect(await world.results(bag)).toMatchObject([{ output: 20_100 }]);
      expect(await kinds(bag)).toEqual(notices);
      // The proof reruns the last segment, and not the task.
      if (notices.length === 0) expect((await world.status(bag)).computeSeconds).toBeLessThan(92);
    },
  );

  test('a ban reopens a long task that rested on the owner', async () => {
    const judge = await referee();
    const bag = await world.submit([{ n: 100 }], DEFAULT);
    const [outcast, other] = [await visitor(), await visitor()];
    await work(bag, [outcast, other, judge]);
    await ban(outcast.host);
    expect(await world.results(bag)).toMatchObject([{ output: sumTo(100), doubtful: true }]);
    await work(bag, [other, judge]);
    expect(await world.results(bag)).toEqual([{ index: 0, input: { n: 100 }, output: sumTo(100) }]);
    expect(await world.status(bag)).toMatchObject({ recalled: 1, changed: 0 });
  });

  /** Two owners earn their ties honestly, and then agree on wrong results. */
  async function collude(judge, rows) {
    const pair = [await stranger(4), await stranger(4)];
    const honest = await world.submit(numbered(4), DEFAULT);
    while ((await world.status(honest)).state !== 'done') {
      for (const host of [...pair, judge]) await host.finish();
    }
    const bag = await world.submit(numbered(rows), DEFAULT);
    const lie = async () => {
      for (const host of pair) await host.finish((lease) => result(lease, -1, 10));
    };
    return { pair, bag, lie };
  }

  test("the referee's samples catch tied colluders, and every row of theirs is put right", async () => {
    const judge = await world.referee();
    const { pair, bag, lie } = await collude(judge, 60);
    for (let round = 0; round < 4; round++) await lie();
    const wrong = (await world.status(bag)).tasks.done;
    expect(wrong).toBeGreaterThan(0);

    world.backend.rules.sampleShare = 1000;
    for (let round = 0; round < 2; round++) await lie();
    world.backend.rules.sampleShare = 0;
    const honest = [await stranger(4), await stranger(4), judge];
    for (let round = 0; round < 400 && (await world.status(bag)).state !== 'done'; round++) {
      if (round === 0) for (const host of pair) await host.stop();
      for (const host of honest) await host.finish((lease) => result(lease, undefined, 10));
      await world.pass(1000);
    }
    expect((await world.results(bag)).map(({ output }) => output)).toEqual(
      numbered(60).map(({ n }) => 2 * n),
    );
    expect((await world.status(bag)).changed).toBe(wrong);
  });

  test("a ban keeps a cancelled bag's values, and marks them as doubtful", async () => {
    const { pair, bag, lie } = await collude(await world.referee(), 60);
    for (let round = 0; round < 4; round++) await lie();
    const { tasks } = await world.act(bag, 'cancel');
    await ban(pair[0]);
    const rows = await world.results(bag);
    expect(rows.map(({ output, doubtful }) => [output, doubtful])).toEqual(
      Array(tasks.done).fill([-1, true]),
    );
    const csv = await (await world.request(`/bags/${bag}/results?format=csv`)).text();
    expect(csv).toMatch(/^index,n,output,doubtful\n\d+,\d+,-1,true\n/);
  });

  test('with no referee and no trusted host, two strangers get nothing accepted, and the bag says why', async () => {
    world.backend.rules.ties = true;
    const bag = await world.submit(numbered(3), DEFAULT);
    const pair = [await stranger(4), await stranger(4)];
    for (let round = 0; round < 5; round++) for (const host of pair) await host.finish();
    expect((await world.status(bag)).tasks.done).toBe(0);
    expect(await kinds(bag)).toContain('no-referee');

    const trusted = await world.host({ headers: await world.signIn() });
    for (let round = 0; round < 5; round++) await trusted.finish();
    expect((await world.status(bag)).state).toBe('done');
  });
});
