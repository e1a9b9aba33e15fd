import { expect, test } from 'vitest';
import { finishJobs } from '../../store/jobs.ts';
import { bags } from '../../store/schema/schema.ts';
import { onQuickerDatabase } from '../../testing/databases.ts';
import { result } from '../../testing/scripted-host.ts';
import { numbered } from '../../testing/world.ts';

onQuickerDatabase((world) => {
  const submit = (count, settings = {}) =>
    world.submit(numbered(count), { verify: 'adaptive', ...settings });
  const strangers = async (count) => {
    const all = [];
    while (all.length < count) all.push(await world.host());
    return all;
  };
  const trustedHost = async () => world.host({ headers: await world.signIn() });
  const notice = async (bag, kind) =>
    (await world.status(bag)).notices.find((each) => each.kind === kind)?.message;
  /** Takes one task, reports this output for it, and takes no other. */
  async function vote(host, output) {
    const hold = (reports) => ({ ...host.requestFor(reports), holdsAtMost: 1 });
    const { leases } = await host.send(hold([]));
    expect(leases).toHaveLength(1);
    await host.send({ ...hold([result(leases[0], output)]), draining: true });
  }
  /** Lets the hosts work in turns until the bag has ended. */
  async function drain(bag, hosts, outputOf) {
    for (let round = 0; round < 200; round++) {
      if ((await world.status(bag)).state === 'done') return;
      for (const host of hosts) await host.finish((lease) => result(lease, outputOf(lease, host)));
      await world.pass(1000);
    }
    throw new Error('The bag did not end.');
  }

  test('numbers must be equal exactly, unless a tolerance is given', async () => {
    const [a, b] = await strangers(2);
    for (const [settings, state] of [
      [{ tolerance: 1e-9 }, 'done'],
      [{}, 'running'],
    ]) {
      const bag = await submit(1, settings);
      await vote(a, 5_000_000_000);
      await vote(b, 5_000_000_001);
      expect((await world.status(bag)).state).toBe(state);
    }
  });

  test('an ignored part of the output may differ, and the rest may not', async () => {
    const ignore = ['output.seconds', "output['runs'][*]['took']"];
    const bag = await submit(1, { ignore });
    const [a, b, c] = await strangers(3);
    await vote(a, { seconds: 1, runs: [{ took: 1, sum: 7 }] });
    await vote(b, { seconds: 2, runs: [{ took: 2, sum: 8 }] });
    expect(await notice(bag, 'disputed')).toContain('output.runs[0].sum was 7, and then 8');
    await vote(c, { seconds: 3, runs: [{ took: 3, sum: 7 }] });
    expect(await world.results(bag, 'provenance=true')).toMatchObject([
      { output: { runs: [{ sum: 7 }] }, provenance: { verifiedBy: 'agreement', ignore } },
    ]);
    await expect(submit(1, { ignore: ['output['] })).rejects.toThrow(/--ignore takes a part/);
  });

  test('a conflict is left to a trusted host, which overrules a liar once it has repeated itself', async () => {
    const bag = await submit(1);
    const [honest, liar, third] = await strangers(3);
    await vote(honest, 0);
    await vote(liar, 666);
    expect(await notice(bag, 'disputed')).toMatch(/task 0 differed: output was 0, and then 666/);

    const trusted = await trustedHost();
    await vote(trusted, 0);
    expect((await third.sync()).leases).toEqual([]);
    expect((await world.status(bag)).state).toBe('running');
    await vote(trusted, 0);
    expect(await world.status(bag)).toMatchObject({ state: 'done' });
    expect((await liar.status()).owner.strikes).toBe(1);
  });

  test('a pause does not take a conflict from the trusted host', async () => {
    const bag = await submit(1, { verify: 'quorum:2' });
    const [a, b, c] = await strangers(3);
    await vote(a, 0);
    await vote(b, 1);
    await world.act(bag, 'pause');
    const trusted = await trustedHost();
    world.now += 120_000;
    await trusted.sync();
    await world.act(bag, 'resume');
    expect((await c.sync()).leases).toEqual([]);
    expect((await trusted.sync()).leases).toHaveLength(1);
  });

  test('those who have voted can end a task whose trusted host left before its repeat', async () => {
    const bag = await submit(1);
    const [a, b] = await strangers(2);
    await vote(a, 0);
    await vote(b, 666);
    const trusted = await trustedHost();
    await vote(trusted, 0);
    await trusted.stop();
    await vote(b, 666);
    expect(await world.results(bag)).toMatchObject([{ output: 0 }]);
  });

  test('a clone of an unrepeatable bag goes to strangers only once it compares otherwise', async () => {
    const bag = await submit(1);
    const [stranger] = await strangers(1);
    const trusted = await trustedHost();
    for (const [took, host] of [stranger, trusted, trusted].entries()) await vote(host, { took });
    await world.call(`/bags/${bag}/clone`, { json: {} });
    expect((await stranger.sync()).leases).toEqual([]);
    const { id } = await world.call(`/bags/${bag}/clone`, { json: { ignore: ['output.took'] } });
    expect((await stranger.sync()).leases).toMatchObject([{ bagId: id }]);
  });

  test('a trusted host that has left is not waited for, and its result stands', async () => {
    const bag = await submit(1);
    const [a, b] = await strangers(2);
    const trusted = await trustedHost();
    await vote(a, 666);
    await vote(trusted, 0);
    await trusted.stop();
    await vote(b, 666);
    expect(await world.results(bag)).toMatchObject([{ output: 0 }]);
  });

  test('liars who never agree, even with themselves, fail no task and halt nothing', async () => {
    const bag = await submit(3);
    const liars = await strangers(4);
    let noise = 0.5;
    for (let round = 0; round < 20; round++) {
      for (const liar of liars) await liar.finish((lease) => result(lease, noise++));
    }
    expect(await world.status(bag)).toMatchObject({ state: 'running', tasks: { failed: 0 } });
    for (const liar of liars) await liar.stop();
    await drain(bag, await strangers(2), (lease) => 2 * lease.index);
    expect((await world.results(bag)).map(({ output }) => output)).toEqual([0, 2, 4]);
  });

  test("no majority's value outlasts the proof that an app does not repeat itself, and no blame", async () => {
    const bag = await submit(40, { app: await world.upload('app.py', 'def run(i, t): pass') });
    const crowd = await strangers(5);
    let runs = 0;
    const coin = () => ({ hit: ++runs % 4 === 0 });
    const strikes = () => Promise.all(crowd.map(async (h) => (await h.status()).owner.strikes));
    while (!(await strikes()).some(Boolean)) {
      for (const host of crowd) await host.finish((lease) => result(lease, coin()));
    }
    expect((await world.status(bag)).tasks.done).toBeGreaterThan(0);
    for (const host of crowd) await host.stop();

    const trusted = await trustedHost();
    await drain(bag, [trusted], coin);
    expect(await strikes()).toEqual([0, 0, 0, 0, 0]);
    const said = /does not repeat itself: .* output\['hit'\] was .*--ignore output\.hit/;
    expect(await notice(bag, 'unrepeatable')).toMatch(said);
    for (const { error } of await world.results(bag)) expect(error.message).toMatch(said);

    const other = await submit(50);
    for (const host of crowd) expect((await host.sync()).leases).toHaveLength(1);
    await world.act(other, 'cancel');

    await world.act(bag, 'retry');
    expect((await crowd[0].sync()).leases).toEqual([]);
    await drain(bag, [trusted], coin);
    const rows = await world.results(bag, 'provenance=true');
    expect(rows.filter(({ output }) => output.hit)).toHaveLength(10);
    expect(new Set(rows.map(({ provenance }) => provenance.votes))).toEqual(new Set([1]));
  });

  test('a large bag is halted in pages, and leases nothing until it is retried', async () => {
    const bag = await world.submit([], { inputs: { grid: ['n=1..4500'] }, verify: 'adaptive' });
    const [stranger] = await strangers(1);
    const trusted = await trustedHost();
    for (const [output, host] of [stranger, trusted, trusted].entries()) await vote(host, output);
    expect((await world.status(bag)).tasks.failed).toBeLessThan(1000);
    expect((await trusted.sync()).leases).toEqual([]);
    await expect(world.act(bag, 'retry')).rejects.toThrow('still being stopped');
    await finishJobs(world.backend);
    expect(await world.status(bag)).toMatchObject({ state: 'done', tasks: { failed: 4500 } });

    await world.act(bag, 'retry');
    expect((await trusted.sync()).leases).not.toEqual([]);
  });

  test('a workflow is halted whole', async () => {
    const rows = [
      { id: 'a' },
      { id: 'b', after: 'a' },
      { id: 'c', after: 'b' },
      { id: 'd', after: 'c' },
    ];
    const bag = await world.submit(rows, { verify: 'adaptive' });
    const [x, y] = await strangers(2);
    const trusted = await trustedHost();
    for (const host of [x, y, x, y, x]) await vote(host, 1);
    for (const output of [2, 3]) await vote(trusted, output);
    expect(await world.status(bag)).toMatchObject({ state: 'done', tasks: { failed: 4 } });
  });

  test('a reduce that does not repeat itself fails alone', async () => {
    const reduce = { app: await world.upload('sum.js', 'export default () => 1') };
    const bag = await submit(1, { reduce });
    const [x, y] = await strangers(2);
    const trusted = await trustedHost();
    for (const host of [x, y]) await vote(host, { took: 1 });
    // As after a conflict, which has trusted hosts run their next tasks twice.
    await world.backend.db.update(bags).set({ repeatsOwed: 1 });
    for (const took of [2, 3]) await vote(trusted, { took });
    expect(await world.results(bag)).toMatchObject([
      { output: { took: 1 } },
      { error: { message: expect.stringContaining('output.took was 2, and then 3') } },
    ]);
  });
});
