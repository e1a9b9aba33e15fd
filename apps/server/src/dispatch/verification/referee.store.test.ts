import { REFEREE_COOKIE } from '@tabgrid/core';
import { expect, test } from 'vitest';
import { bags } from '../../store/schema/schema.ts';
import { onQuickerDatabase } from '../../testing/databases.ts';
import { error, result } from '../../testing/scripted-host.ts';
import { numbered } from '../../testing/world.ts';

onQuickerDatabase((world) => {
  const DEFAULT = { verify: undefined };
  let networks = 0;
  const stranger = (cores = 4) =>
    world.host({ cores, headers: { 'x-forwarded-for': `10.0.${++networks % 256}.1` } });
  const honestly = (lease) => result(lease, undefined, 10);
  const lying = (lease) => result(lease, -1, 10);
  const rightOutputs = (count) => numbered(count).map(({ n }) => 2 * n);
  const outputs = async (bag) => (await world.results(bag)).map(({ output }) => output);
  const kinds = async (bag) => (await world.status(bag)).notices.map(({ kind }) => kind);
  const ownerOf = async ({ id }) => (await world.call(`/hosts?id=${id}`))[0].owner;

  /** The hosts work in turns, until the bag ends or the rounds do. Returns what each host reported. */
  async function work(bag, players, rounds = 300) {
    const reported = players.map(() => 0);
    for (let round = 0; round < rounds && (await world.status(bag)).state !== 'done'; round++) {
      for (const [at, [host, report = honestly]] of players.entries()) {
        reported[at] += (await host.finish(report)).acknowledged.length;
      }
      await world.pass(1_000);
    }
    return reported;
  }

  test('a bag asks for two votes unless it is told otherwise', async () => {
    const bag = await world.submit(numbered(1), DEFAULT);
    expect((await world.status(bag)).verify).toBe('quorum:2');
  });

  test.each(['quorum:2', 'adaptive'])(
    'under %s, names that agree only with each other get no row accepted, and frame nobody',
    async (verify) => {
      const referee = await world.referee();
      const bag = await world.submit(numbered(60), { verify });
      const liars = [await stranger(), await stranger(), await stranger()];
      const plot = liars.map((liar) => [liar, lying]);
      await work(bag, plot, 30);
      expect((await world.status(bag)).tasks.done).toBe(0);

      const honest = await stranger();
      await work(bag, [...plot, [honest], [referee]]);
      expect(await outputs(bag)).toEqual(rightOutputs(60));
      expect(await ownerOf(honest)).toMatchObject({ strikes: 0 });
      for (const liar of liars) {
        expect(await ownerOf(liar)).toMatchObject({ standing: 'caught', credit: 0 });
      }
    },
  );

  test('the referee ties honest volunteers with a few runs, and their earlier votes then count', async () => {
    const referee = await world.referee();
    const bag = await world.submit(numbered(200), DEFAULT);
    const pair = [[await stranger()], [await stranger()]];
    await work(bag, pair, 10);
    expect((await world.status(bag)).tasks.done).toBe(0);

    await referee.sync();
    await referee.sync([honestly(referee.held[0])]);
    await referee.stop();
    await work(bag, pair);
    expect(await outputs(bag)).toEqual(rightOutputs(200));
  });

  test('a long task with no checkpoints needs a tie like any other', async () => {
    const referee = await world.referee();
    const bag = await world.submit(numbered(2), DEFAULT);
    const pair = [await stranger(), await stranger()];
    async function runFor(host, minutes) {
      for (let computeMs = 0; computeMs <= minutes * 60_000; computeMs += 10_000) {
        host.running = { computeMs, step: computeMs };
        await host.sync();
        await world.pass(10_000);
      }
    }
    for (const host of pair) {
      await runFor(host, 4);
      await host.finish((lease) => result(lease, undefined, 240_000));
    }
    expect((await world.status(bag)).tasks.done).toBe(0);
    await runFor(referee, 4);
    expect((await world.status(bag)).tasks.done).toBe(0);
    await work(bag, [[referee]]);
    expect(await outputs(bag)).toEqual(rightOutputs(2));
  });

  test('the referee puts a long task aside for a bag of short ones', async () => {
    const referee = await world.referee();
    const alone = await stranger();
    const long = await world.submit(numbered(1), DEFAULT);
    await world.backend.db.update(bags).set({ hasLongTasks: true, unitMs: 3_600_000 });
    await alone.sync();
    await alone.finish();
    await referee.sync();
    expect(referee.held).toMatchObject([{ bagId: long }]);
    const short = await world.submit(numbered(1), DEFAULT);
    await work(short, [[alone]], 2);
    await referee.sync();
    expect(referee.held[0]).toMatchObject({ bagId: short });
    await work(long, [[referee]]);
    expect([...(await outputs(short)), ...(await outputs(long))]).toEqual([0, 0]);
  });

  test('a tied volunteer ties a newcomer, with no referee at work', async () => {
    const referee = await world.referee();
    const veteran = await stranger();
    await work(await world.submit(numbered(1), DEFAULT), [[veteran], [referee]]);
    const [newcomer, latest] = [await stranger(), await stranger()];
    for (const pair of [
      [veteran, newcomer],
      [newcomer, latest],
    ]) {
      await veteran.stop();
      const bag = await world.submit(numbered(10), DEFAULT);
      await work(
        bag,
        pair.map((host) => [Object.assign(host, { cores: 4 })]),
      );
      expect(await outputs(bag)).toEqual(rightOutputs(10));
    }
  });

  test('one volunteer finishes a bag, and is not said to wait for another', async () => {
    const referee = await world.referee();
    const bag = await world.submit(numbered(20), DEFAULT);
    const alone = await stranger();
    await work(bag, [[alone]], 20);
    expect(await kinds(bag)).toEqual([]);
    await alone.stop();
    expect(await kinds(bag)).toEqual([]);
    expect(await work(bag, [[referee]])).toEqual([20]);
    expect(await outputs(bag)).toEqual(rightOutputs(20));
  });

  test('the referee takes no ordinary work, and counts as no volunteer', async () => {
    const referee = await world.referee();
    const bag = await world.submit(numbered(5), DEFAULT);
    expect((await referee.sync()).leases).toEqual([]);
    expect(await world.status(bag)).toMatchObject({ hosts: 0, notices: [{ kind: 'no-hosts' }] });
    expect(await world.call('/hosts')).toMatchObject([{ label: 'The referee', present: true }]);

    const [first, second] = [await stranger(1), await stranger(1)];
    for (const host of [first, second]) await host.sync();
    await first.finish();
    expect((await referee.sync()).leases).toEqual([]);
  });

  test('a guessed key makes no referee', async () => {
    await world.referee();
    const bag = await world.submit(numbered(1), DEFAULT);
    const impostor = await world.host({ headers: { cookie: `${REFEREE_COOKIE}=guess` } });
    await work(bag, [[impostor]], 3);
    expect((await world.status(bag)).tasks.done).toBe(0);
  });

  test("the referee confirms a lone volunteer's error, and overrules a broken one's", async () => {
    const referee = await world.referee();
    const bag = await world.submit(numbered(2), DEFAULT);
    const failsRowZero = (lease) => (lease.index === 0 ? error(lease) : honestly(lease));
    await work(bag, [
      [await stranger(), error],
      [referee, failsRowZero],
    ]);
    expect(await world.results(bag)).toMatchObject([{ error: {} }, { output: 2 }]);
  });

  test.each(['quorum:2', 'none'])(
    'under %s, newcomers who only err fail no task of a new bag before the referee has tried it',
    async (verify) => {
      const referee = await world.referee();
      const bag = await world.submit(numbered(12), { verify });
      const broken = [await stranger(), await stranger(), await stranger()].map((h) => [h, error]);
      await work(bag, broken, 20);
      expect((await world.status(bag)).tasks.failed).toBe(0);
      await work(bag, [[referee], ...broken]);
      expect(await outputs(bag)).toEqual(rightOutputs(12));
    },
  );

  test('an app that fails on the referee too fails every task', async () => {
    const everyone = [await stranger(), await stranger(), await stranger(), await world.referee()];
    const bag = await world.submit(numbered(12), DEFAULT);
    await work(
      bag,
      everyone.map((host) => [host, error]),
    );
    expect((await world.status(bag)).tasks.failed).toBe(12);
  });

  test('volunteers settle a conflict that the referee has no time for', async () => {
    const referee = await world.referee();
    const [a, b] = [await stranger(), await stranger()];
    await work(await world.submit(numbered(4), DEFAULT), [[a], [b], [referee]]);
    await referee.stop();
    const bag = await world.submit(numbered(6), DEFAULT);
    const loser = await stranger();
    await work(bag, [[loser, lying], [a], [b]]);
    expect(await outputs(bag)).toEqual(rightOutputs(6));
    expect(await ownerOf(loser)).toMatchObject({ strikes: 0, credit: 0 });
  });

  test.each(['wqr-psm', 'heft', 'min-min'])(
    'under %s no stranger is sent a reduce, which the referee or a trusted host runs',
    async (policy) => {
      const reduce = { app: await world.upload('sum.js', 'export default () => 0') };
      const volunteer = await stranger();
      const sum = (lease) => result(lease, 6);
      const trusted = async () => world.host({ headers: await world.signIn() });
      for (const helper of [trusted, () => world.referee()]) {
        const bag = await world.submit(numbered(3), { reduce, policy });
        expect(await work(bag, [[volunteer]], 40)).toEqual([3]);
        expect((await world.status(bag)).notices).toMatchObject([
          { message: expect.stringContaining('The reduce reads every result') },
        ]);
        const host = await helper();
        await work(bag, [[volunteer], [host, sum]], 3);
        expect(await outputs(bag)).toEqual([0, 2, 4, 6]);
        await host.stop();
      }
    },
  );
});
