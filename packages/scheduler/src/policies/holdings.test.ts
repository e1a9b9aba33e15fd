import { packCacheKeys } from '@tabgrid/core';
import { expect, test } from 'vitest';
import { Stage, units } from './testing/stage.ts';

const file = (digit, megabytes = 100) => ({ hash: digit.repeat(64), sizeBytes: megabytes * 1e6 });
const holding = (files, bytesPerSecond?) => ({
  cache: { keys: packCacheKeys(files), bytesPerSecond },
});
const [a, b, c] = [file('a'), file('b'), file('c')];

function sharing(policy, shared, hosts) {
  const stage = new Stage(policy, [1], hosts);
  Object.assign(stage.bag(), { files: shared });
  return stage;
}

function reading(policy, filesOfTasks, hosts) {
  const stage = new Stage(policy, units(filesOfTasks.length), hosts);
  Object.assign(stage.bag(), { hasTaskFiles: true });
  for (const task of stage.tasks) Object.assign(task, { files: filesOfTasks[task.index] });
  return stage;
}

test("storage-affinity starts a task where most bytes of the bag's files are, and then copies it", () => {
  const small = [file('d', 10), file('e', 10)];
  const stage = sharing('storage-affinity', [a, ...small], [holding([b, ...small]), holding([a])]);
  expect(stage.ask(0, 1)).toEqual([[], [0]]);
  expect(stage.ask(0)).toEqual([[0], [0]]);
});

test('storage-affinity gives a host the task that it holds, however far down the queue', () => {
  const files = [...Array(100).fill([a]), [b]];
  expect(reading('storage-affinity', files, [holding([b])]).ask(0)[0][0]).toBe(100);
  expect(reading('wqr', files, [holding([b])]).ask(0)[0][0]).toBe(0);
});

test("storage-affinity sends a host that holds nothing to files that are nobody's", () => {
  const stage = reading('storage-affinity', [[a], [a], [c], [b], [c]], [holding([a]), {}]);
  expect(stage.ask(1)[1][0]).toBe(2);
});

test("xsufferage weighs the bag's files by the host's measured bandwidth", () => {
  // The task takes 5 s on the first host and 10 s on the second, which holds the 100 MB.
  const chosen = (bytesPerSecond) =>
    sharing(
      'xsufferage',
      [a],
      [{ benchmark: 2, ...holding([], bytesPerSecond) }, holding([a])],
    ).planAfter(0);
  expect(chosen(100e6 / 6)).toEqual([1]);
  expect(chosen(100e6 / 4)).toEqual([0]);
});

test('xsufferage plans each task where its own file is, or is already to be fetched', () => {
  const files = [[a], [b], [b], [a]];
  expect(reading('xsufferage', files, [holding([b]), holding([a])]).planAfter(0)).toEqual([
    1, 0, 0, 1,
  ]);
  expect(reading('xsufferage', files, [{}, {}]).planAfter(0)).toEqual([0, 1, 1, 0]);
});
