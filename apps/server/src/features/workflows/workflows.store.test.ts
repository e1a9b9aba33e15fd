import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { finishJobs } from '../../store/jobs.ts';
import { owners } from '../../store/schema/schema.ts';
import { onBothDatabases } from '../../testing/databases.ts';
import { error, result } from '../../testing/scripted-host.ts';
import { numbered } from '../../testing/world.ts';

const DIAMOND = [
  { id: 'last', n: 1000, after: ['left', 'right'] },
  { id: 'left', n: 10, after: 'first' },
  { id: 'right', n: 100, after: 'first', cost: 5 },
  { id: 'first', n: 1 },
];

const chain = (length: number) =>
  numbered(length).map(({ n }) => ({ id: n, n: 1, after: n > 0 ? n - 1 : null }));

onBothDatabases((world) => {
  const parentsOf = (host, { attemptId }) =>
    world.call<Record<string, number>>(`/host/attempts/${attemptId}/parents`, {
      token: host.token,
    });
  const states = async (bag) => (await world.call(`/bags/${bag}/tasks`)).map((task) => task.state);
  const outputs = async (bag) => (await world.results(bag)).map((row) => row.output);

  /** The app: a task's own n, plus its parents' outputs. */
  async function compute(host, lease) {
    const parents = lease.hasParents ? Object.values(await parentsOf(host, lease)) : [];
    return result(
      lease,
      parents.reduce((a, b) => a + b, JSON.parse(lease.input).n ?? 0),
    );
  }

  async function drain(host) {
    for (await host.sync(); host.held.length > 0; )
      await host.sync(await Promise.all(host.held.map((lease) => compute(host, lease))));
  }

  test("a child starts with the reply that accepts its last parent, and gets its parents' outputs", async () => {
    const bag = await world.submit(DIAMOND, { policy: 'wq' });
    const host = await world.host({ cores: 4 });
    await host.sync();
    expect(host.indexes).toEqual([3]);
    expect(await world.status(bag)).toMatchObject({
      tasks: { total: 4, waiting: 3, running: 1, done: 0, failed: 0 },
      workflow: { blocked: 3, reduceIndex: null },
    });
    await host.finish();
    expect(host.indexes).toEqual([1, 2]);
    await host.sync([result(host.held[0], 'l')]);
    expect(host.indexes).toEqual([2]);
    await host.sync([result(host.held[0], { r: [1] })]);
    expect(await parentsOf(host, host.held[0])).toEqual({ left: 'l', right: { r: [1] } });
    await expect(parentsOf(await world.host(), host.held[0])).rejects.toThrow('404');
  });

  test('a child waits for the second vote on its parent', async () => {
    const bag = await world.submit(chain(2), { verify: 'quorum:2' });
    const [one, two] = [await world.host(), await world.host()];
    await drain(one);
    expect(await states(bag)).toEqual(['waiting', 'blocked']);
    await drain(two);
    await drain(one);
    expect(await outputs(bag)).toEqual([1, 2]);
  });

  test('a failed parent marks its descendants and no others, and a retry revives them', async () => {
    const bag = await world.submit([...DIAMOND, { id: 'apart', n: 7 }]);
    const host = await world.host({ cores: 4, headers: await world.signIn() });
    for (await host.sync(); host.held.length > 0; )
      await host.finish((lease) => (lease.index === 3 ? error(lease) : result(lease, 7)));
    expect(await world.status(bag)).toMatchObject({ state: 'done', tasks: { done: 1, failed: 4 } });
    expect((await world.results(bag)).map((row) => row.error?.message)).toEqual([
      'Not run: it comes after "left" (task 1), which could not run.',
      'Not run: it comes after "first" (task 3), which failed.',
      'Not run: it comes after "first" (task 3), which failed.',
      'it broke',
      undefined,
    ]);
    await host.stop();
    await world.act(bag, 'retry');
    expect(await states(bag)).toEqual(['blocked', 'blocked', 'blocked', 'waiting', 'done']);
    await drain(await world.host());
    expect(await outputs(bag)).toEqual([1112, 11, 101, 1, 7]);
  });

  test('a failure runs down a chain of 500 tasks', async () => {
    const bag = await world.submit(chain(500));
    const host = await world.host({ headers: await world.signIn() });
    for (await host.sync(); host.held.length > 0; ) await host.finish(error);
    await finishJobs(world.backend);
    expect((await world.status(bag)).tasks.failed).toBe(500);
    expect((await world.act(bag, 'retry')).workflow?.blocked).toBe(499);
  });

  test('a recalled result sends its descendants back, and what came of it never counts', async () => {
    const liar = await world.host({ cores: 10 });
    await world.backend.db.update(owners).set({ passes: 1000 }).where(eq(owners.id, liar.id));
    // Results are checked at random, and always when nothing else is on offer: hence many chains.
    const rows = numbered(20).flatMap(({ n }) => [
      { id: `a${n}`, n: 1 },
      { id: `b${n}`, n: 1, after: `a${n}` },
      { id: `c${n}`, n: 1, after: `b${n}` },
    ]);
    const bag = await world.submit(rows, { verify: 'adaptive', policy: 'wq' });
    const isRoot = (lease) => lease.index % 3 === 0;
    await liar.sync();
    await liar.sync(liar.held.map((lease) => result(lease, 666)));
    await liar.stop();

    // A trusted host builds on the lies, and is in the middle of the last stage when they come out.
    const judge = await world.host({ cores: 60, headers: await world.signIn() });
    await judge.sync();
    const middle = judge.held.filter((lease) => !isRoot(lease));
    await judge.sync(await Promise.all(middle.map((lease) => compute(judge, lease))));
    expect(await outputs(bag)).toContain(667);
    expect(await world.results(bag, 'settled=true')).toEqual([]);
    const last = judge.held.filter((lease) => !isRoot(lease));
    const stale = await Promise.all(last.map((lease) => compute(judge, lease)));
    expect(stale.length).toBeGreaterThan(0);

    await world.submit(numbered(1), { verify: 'adaptive' });
    liar.cores = 30;
    await liar.sync();
    await liar.sync(
      liar.held.filter(({ bagId }) => bagId !== bag).map((lease) => result(lease, 666)),
    );
    await liar.stop();
    await judge.sync();
    // It runs a task twice before it overrules anyone.
    for (const _ of ['once', 'twice']) {
      await judge.sync(
        judge.held.filter(({ bagId }) => bagId !== bag).map((lease) => result(lease)),
      );
    }
    for (const row of await world.results(bag))
      expect(row).toMatchObject({ output: 666, doubtful: true });
    await expect(parentsOf(judge, last[0])).rejects.toThrow('404');

    await judge.sync(stale);
    await drain(judge);
    expect(await outputs(bag)).toEqual(numbered(20).flatMap(() => [1, 2, 3]));
  });

  test('a table may name parents by number, and end with a task called total', async () => {
    const table = 'ID,After,n\n1,,1\n2,,2\n1.10,"1,2",0\n1.1,1 2,10\ntotal,1.10;1.1,0\n';
    const bag = await world.submit([], { inputs: { file: await world.upload('t.csv', table) } });
    await drain(await world.host());
    expect(await outputs(bag)).toEqual([1, 2, 3, 13, 16]);
  });

  test('the time left of a chain is not shared between hosts', async () => {
    const bag = await world.submit(chain(11));
    const host = await world.host({ cores: 8 });
    await host.sync();
    world.now += 1000;
    await host.finish();
    expect((await world.status(bag)).etaSeconds).toBeCloseTo(10, 0);
  });

  test('a reduce is one last task, with its own app, over the outputs by index', async () => {
    const app = await world.upload('sum.js', 'export default (_, task) => task.parents;');
    const bag = await world.submit(numbered(3), { reduce: { app } });
    const host = await world.host({ cores: 4, headers: await world.signIn() });
    await host.sync();
    await host.finish();
    const [lease] = host.held;
    expect(await parentsOf(host, lease)).toEqual({ 0: 0, 1: 2, 2: 4 });
    const code = await world.request(`/host/files/${lease.files?.[0].hash}`, { token: host.token });
    expect(await code.text()).toContain('task.parents');
    await host.finish((each) => result(each, 6));
    expect((await world.results(bag)).at(-1)).toEqual({
      index: 3,
      input: { id: 'reduce' },
      output: 6,
    });
    expect((await world.status(bag)).workflow).toEqual({ blocked: 0, reduceIndex: 3 });
  });

  test("parents' outputs past the limit are refused by its name", async () => {
    world.backend.limits.parentsBytes = 100;
    await world.submit(chain(2));
    const host = await world.host();
    await host.sync();
    await host.finish((lease) => result(lease, 'x'.repeat(100)));
    await expect(parentsOf(host, host.held[0])).rejects.toThrow(/^413 .* parentsBytes \(100\)/);
  });

  test.for([
    [[{ id: 'a', after: 'a' }], 'cycle: "a" after "a"'],
    [
      [
        { id: 'tail', after: 'a' },
        { id: 'a', after: 'b' },
        { id: 'b', after: 'c' },
        { id: 'c', after: 'a' },
      ],
      'cycle: "a" after "b" after "c" after "a"',
    ],
    [[{ id: 'a' }, { id: 'b', after: 'a, z' }], '"b" comes after "z", but no task has that id'],
    [[{ id: 1 }, { id: '1' }, { id: 2, after: 1 }], '"1" is also the id of row 1'],
    [[{ id: 'a' }, { after: 'a' }], 'Row 2 of the inputs (task 1), column "id": it is empty'],
    [chain(6), 'workflowTasks (5)'],
    [[...chain(4), { id: 'all', after: [0, 1, 2] }], 'workflowLinks (5)'],
  ] as const)('a bad graph is refused, and leaves no bag: %j', async ([rows, message]) => {
    Object.assign(world.backend.limits, { workflowTasks: 5, workflowLinks: 5 });
    await expect(world.submit([...rows])).rejects.toThrow(message);
    expect(await world.call('/bags')).toEqual([]);
  });

  test.for([[[{ id: 1 }, { id: 1 }]], [[{ before: 1, after: 2 }]]])(
    'rows with only one of the two columns are an ordinary bag: %j',
    async ([rows]) => {
      const bag = await world.submit(rows);
      expect((await world.status(bag)).workflow).toBeUndefined();
      await expect(world.call(`/bags/${bag}/graph`)).rejects.toThrow('not a workflow');
    },
  );

  test('the graph shows states and the costliest path, and a large one comes by stages', async () => {
    const graph = await world.call(`/bags/${await world.submit(DIAMOND)}/graph`);
    expect(graph.boxes.map(({ after }) => after)).toEqual([[1, 2], [3], [3], []]);
    expect(graph.criticalPath.tasks.map(({ id }) => id)).toEqual(['first', 'right', 'last']);
    expect(graph.criticalPath.share).toBe(7 / 8);

    const large = await world.call(`/bags/${await world.submit(chain(200))}/graph`);
    expect(large).toMatchObject({ by: 'stage', criticalPath: { length: 200 } });
    expect(large.boxes).toHaveLength(40);
    expect(large.boxes[0]).toMatchObject({
      label: 'Stages 1–5',
      states: { waiting: 1, blocked: 4 },
    });
  });
});
