import { workflowPlanners } from '@tabgrid/scheduler';
import { expect, test } from 'vitest';
import { onBothDatabases } from '../testing/databases.ts';
import { result } from '../testing/scripted-host.ts';

const names = [...workflowPlanners.keys(), 'wqr-psm'];
/** The cheaper of the two first tasks heads the costlier path. */
const LOPSIDED = [
  { id: 'apart', n: 1000, cost: 3 },
  { id: 'head', n: 1, cost: 2 },
  { id: 'left', n: 10, cost: 9, after: 'head' },
  { id: 'right', n: 100, cost: 1, after: 'head' },
  { id: 'last', n: 0, cost: 1, after: ['left', 'right'] },
];

onBothDatabases((world) => {
  /** The app: a task's own n, plus its parents' outputs. */
  async function compute({ token }, lease) {
    const path = `/host/attempts/${lease.attemptId}/parents`;
    const parents = lease.hasParents ? Object.values(await world.call(path, { token })) : [];
    const sum = parents.reduce((a, b) => a + b, JSON.parse(lease.input).n);
    return result(lease, sum);
  }

  test.for(names)('%s finishes a workflow that its fastest host walks out on', async (policy) => {
    const bag = await world.submit(LOPSIDED, { policy });
    await (await world.host({ benchmark: 4 })).sync();
    const hosts = [await world.host(), await world.host({ benchmark: 2 })];
    for (let round = 0; round < 40 && (await world.status(bag)).state !== 'done'; round++) {
      await world.pass(5000);
      for (const host of hosts) {
        await host.sync(await Promise.all(host.held.map((lease) => compute(host, lease))));
      }
    }
    expect((await world.results(bag)).map((row) => row.output)).toEqual([1000, 1, 11, 101, 112]);
  });

  test.for(['heft', 'wqr-psm'])(
    '%s starts the critical path before a costlier task',
    async (policy) => {
      await world.submit(LOPSIDED, { policy });
      const host = await world.host();
      await host.sync();
      expect(host.indexes).toEqual([1]);
    },
  );

  test('heft gives the critical task to a fast host that came after the first plan', async () => {
    await world.submit(LOPSIDED.slice(1), { policy: 'heft' });
    const slow = await world.host();
    await slow.sync();
    const fast = await world.host({ benchmark: 4 });
    await fast.sync();
    await world.pass(1000);
    await slow.finish();
    await fast.sync();
    expect([slow.indexes, fast.indexes]).toEqual([[2], [1]]);
  });
});
