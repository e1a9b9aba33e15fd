import { Refusal } from '@tabgrid/core';
import { expect, test } from 'vitest';
import { heft } from './heft.ts';
import { planWorkflow } from './plan-workflow.ts';
import { parseWfFormat } from './wfformat.ts';

function read(change = () => {}) {
  const specification = {
    tasks: [
      { id: 'sum', parents: ['left'], inputFiles: ['a', 'b', 'b', 'given'] },
      { id: 'left', children: ['sum'], outputFiles: ['a', 'log'] },
      { id: 'right', children: ['sum'], outputFiles: ['b'] },
    ],
    files: [
      { id: 'a', sizeInBytes: 100 },
      { id: 'b', sizeInBytes: 30 },
    ],
  };
  const runs = Object.entries({ left: 8, right: 4, sum: 2 });
  const execution = { tasks: runs.map(([id, runtimeInSeconds]) => ({ id, runtimeInSeconds })) };
  const workflow = { specification, execution };
  change(workflow);
  return parseWfFormat({ workflow }, 'f');
}

test('an edge is written at either end, and carries the files that one writes and the other reads', () => {
  expect(read()[0]).toEqual({
    id: 'sum',
    seconds: 2,
    parents: [
      { task: 1, bytes: 100 },
      { task: 2, bytes: 30 },
    ],
  });
});

test('a report names each task, and charges a transfer only between hosts', () => {
  expect(planWorkflow(read(), { speeds: [2, 1], bytesPerSecond: 20 }, heft)).toMatchObject({
    makespan: 6.5,
    lowerBound: 5,
    utilization: 9 / 13,
    assignment: [
      { id: 'sum', host: 0, start: 5.5 },
      { id: 'left', host: 0, start: 0 },
      { id: 'right', host: 1, start: 0 },
    ],
  });
});

test.for([
  ['task "sum" has the parent "lift"', (w) => w.specification.tasks[0].parents.push('lift')],
  ['task "left" has the child "all"', (w) => w.specification.tasks[1].children.push('all')],
  ['cycle: "sum" after "left" after "sum"', (w) => (w.specification.tasks[0].children = ['left'])],
  ['cycle: "right" after "right".', (w) => w.specification.tasks[2].children.push('right')],
  ['specification.tasks lists "sum" twice', (w) => w.specification.tasks.push({ id: 'sum' })],
  ['task "sum" has no runtime', (w) => w.execution.tasks.pop()],
  ['"b" has no size', (w) => w.specification.files.pop()],
  ['tasks[1].runtimeInSeconds', (w) => (w.execution.tasks[1].runtimeInSeconds = -1)],
  ['must be in WfFormat 1.5', (w) => delete w.specification],
  ['f, workflow.specification.tasks: must not be empty', (w) => (w.specification.tasks = [])],
])('a workflow is refused with "%s"', ([message, change]) => {
  expect(() => read(change)).toThrow(Refusal);
  expect(() => read(change)).toThrow(message);
});
