import { max, sort } from 'd3-array';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { workflowPlanners } from './registry.ts';

const BARRED = Number.POSITIVE_INFINITY;
const plan = (name, problem) => workflowPlanners.get(name)(problem);
const machines = (name, problem) =>
  sort(plan(name, problem), ({ task }) => task).map(({ machine }) => machine);

/** Edges are written `parent>child:transfer`. */
function graph(expected, edges = '', rest = {}) {
  const parents = expected.map(() => []);
  for (const [, task, child, transfer] of edges.matchAll(/(\d+)>(\d+):(\d+)/g)) {
    parents[child].push({ task: Number(task), transfer: Number(transfer) });
  }
  return { expected, parents, ready: expected[0].map(() => 0), ...rest };
}

// Topcuoglu, Hariri and Wu (2002), numbered from 0.
const tenTasks = graph(
  '14 16 9,13 19 18,11 13 19,13 8 17,12 13 10,13 16 9,7 15 11,5 11 14,18 12 20,21 7 16'
    .split(',')
    .map((times) => times.split(' ').map(Number)),
  `0>1:18 0>2:12 0>3:9 0>4:11 0>5:14 1>7:19 1>8:16 2>6:23 3>7:27 3>8:23 4>8:13 5>7:15
   6>9:17 7>9:11 8>9:13`,
);

test.for([
  ['heft', 80],
  ['cpop', 86],
  ['sheft', 80],
])('%s plans the ten-task example in %i', ([name, makespan]) => {
  expect(max(plan(name, tenTasks), ({ end }) => end)).toBe(makespan);
});

// Few distinct values, so that ties, empty tasks and barred machines are common.
const time = fc.constantFrom(0, 0.1, 1, 2, 3, 5, 8, 13, BARRED);
const problems = fc.tuple(fc.integer({ min: 1, max: 4 }), fc.nat(24)).chain(([hosts, tasks]) => {
  const list = (of, length) => fc.array(of, { minLength: length, maxLength: length });
  const edges = fc.array(fc.tuple(fc.nat(24), fc.nat(24), fc.nat(9)), { size: 'medium' });
  return fc
    .record({
      expected: list(list(time, hosts), tasks),
      deviation: list(list(fc.nat(4), hosts), tasks),
      ready: list(fc.nat(6), hosts),
      release: list(fc.constantFrom(0, 0, 7), tasks),
      tail: list(fc.nat(20), tasks),
      order: fc.shuffledSubarray([...Array(tasks).keys()], { minLength: tasks }),
      edges,
    })
    .map(({ order, edges, ...problem }) => {
      const parents = order.map(() => []);
      for (const [from, to, transfer] of edges) {
        if (from < to && to < tasks) parents[order[to]].push({ task: order[from], transfer });
      }
      return { ...problem, parents };
    });
});

test.for([...workflowPlanners.keys()])('every schedule of %s is valid', (name) => {
  const check = (problem) => {
    const { expected, parents, ready, release } = problem;
    const canRun = (task) =>
      expected[task].some(Number.isFinite) && parents[task].every((edge) => canRun(edge.task));
    const slots = plan(name, problem);
    expect(sort(slots.map(({ task }) => task))).toEqual([...expected.keys()].filter(canRun));

    const faults = slots.filter(({ task, machine, start, end }, at) => {
      const earlier = slots.slice(0, at);
      const hasArrived = (edge) => {
        const parent = earlier.find((slot) => slot.task === edge.task);
        return start >= parent.end + (parent.machine === machine ? 0 : edge.transfer);
      };
      return (
        end === BARRED ||
        end !== start + expected[task][machine] ||
        start < Math.max(ready[machine], release[task]) ||
        !parents[task].every(hasArrived) ||
        earlier.some((slot) => slot.machine === machine && slot.start < end && start < slot.end)
      );
    });
    expect(faults).toEqual([]);
  };
  fc.assert(fc.property(problems, check), { seed: 6, numRuns: 200 });
});

test('heft puts a short task into the gap before one that waits for data', () => {
  const times = [
    [2, BARRED],
    [BARRED, 5],
    [BARRED, 3],
  ];
  expect(plan('heft', graph(times, '0>1:2')).at(-1)).toMatchObject({ task: 2, start: 0, end: 3 });
});

test('heft starts a short task first when much follows it outside the problem', () => {
  expect(plan('heft', graph([[5], [1]], '', { tail: [0, 9] }))[0].task).toBe(1);
});

test('cpop keeps the critical path on one machine, though another is faster for a part', () => {
  const times = [
    [2, 1],
    [2, 9],
  ];
  expect(machines('heft', graph(times, '0>1:0'))).toEqual([1, 0]);
  expect(machines('cpop', graph(times, '0>1:0'))).toEqual([0, 0]);
});

test('sheft prefers a steady machine to one that is a little faster on average', () => {
  const problem = graph([[10, 11]], '', { deviation: [[4, 1]] });
  expect(machines('heft', problem)).toEqual([0]);
  expect(plan('sheft', problem)).toEqual([{ task: 0, machine: 1, start: 0, end: 11 }]);
});

test("dcp puts a task beside its child's other parent, whose data is slow to move", () => {
  const times = [
    [4, 5],
    [2, 2],
    [1, 1],
  ];
  expect(machines('heft', graph(times, '0>2:20 1>2:20'))).toEqual([0, 1, 0]);
  expect(machines('dcp', graph(times, '0>2:20 1>2:20'))).toEqual([0, 0, 0]);
});

test('expeditious takes the free machine of mean speed, and then the least computation time', () => {
  const times = [6, 3, 2];
  expect(machines('expeditious', graph([times, times, times, times]))).toEqual([1, 2, 2, 0]);
});
