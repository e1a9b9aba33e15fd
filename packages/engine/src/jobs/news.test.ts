import { placeTasks, retryTask, setState, startOf } from '@tabgrid/core';
import { range } from 'd3-array';
import { expect, test } from 'vitest';
import { PlainStore } from '../testing/plain-store.ts';
import { run } from '../work.ts';
import { continueJobs, followUp } from './jobs.ts';

function workflowOf(parents, pageTasks) {
  const store = new PlainStore();
  store.rules.pageTasks = pageTasks;
  const blocked = parents.filter((own) => own.length > 0).length;
  const bag = Object.assign(store.addBag(parents.length, { isWorkflow: true }), { blocked });
  for (const [at, { node }] of placeTasks(parents, [], String).entries())
    Object.assign(store.tasks[at], startOf(node, parents[at]));
  return { store, bag };
}

test("a child hears of its parent's retry only after the failure that was stored for it", async () => {
  const { store, bag } = workflowOf([[], [], ...range(8).map(() => [0]), [1], [1]], 2);
  const [first, second] = store.tasks;
  for (const parent of [first, second]) setState(store, parent, 'failed');
  await run(followUp(store));
  retryTask(store, second);
  await run(followUp(store));

  const heard = [store.tasks.at(-1).failedParents];
  while (bag.openJobs > 0) {
    await run(continueJobs(store, bag));
    heard.push(store.tasks.at(-1).failedParents);
  }
  expect(heard).toEqual([0, 0, 0, 1, 0]);
  expect(bag).toMatchObject({ failed: 9, blocked: 2, state: 'running' });
});

test('the failure of a long chain takes a bounded page at a time, and the bag ends with the last', async () => {
  const { store, bag } = workflowOf(
    range(100).map((i) => (i > 0 ? [i - 1] : [])),
    5,
  );
  setState(store, store.tasks[0], 'failed');
  await run(followUp(store));
  while (bag.openJobs > 0) {
    const { failed, state } = bag;
    await run(continueJobs(store, bag));
    expect(state).toBe('running');
    expect(bag.failed - failed).toBeLessThanOrEqual(5);
  }
  expect(bag).toMatchObject({ failed: 100, state: 'done' });
});
