import { policies } from '@tabgrid/scheduler';
import { range } from 'd3-array';
import { expect, test } from 'vitest';
import { parseScenario } from './scenario.ts';
import { simulate } from './simulate.ts';

/** 24 maps, 6 merges of four each, and one reduce. */
const after = [
  ...range(24).map(() => []),
  ...range(6).map((i) => range(4 * i, 4 * i + 4)),
  range(24, 30),
];
const tasks = { count: after.length, seconds: 100, after };

test('with hosts to spare, three stages take as long as three tasks', () => {
  const run = simulate(parseScenario({ tasks, hosts: [{ count: 30 }] }), { policy: 'wq' });
  expect(run.lowerBound).toBeCloseTo(300);
  expect(run.makespan).toBeGreaterThan(300);
  expect(run.makespan).toBeLessThan(302);
});

// The simulator checks every task against its parents at each change, and throws.
test.for([...policies.map(({ name }) => name), 'boinc-like'])(
  '%s finishes a workflow on hosts that leave and fail',
  (policy) => {
    const hosts = [
      { count: 8, speed: { uniform: [0.5, 2] }, stay: { exponential: 400 }, away: 30, fails: 0.3 },
    ];
    const run = simulate(parseScenario({ tasks, hosts }), { policy });
    expect(run.makespan).toBeGreaterThan(150);
  },
);

test('results built on the word of a turncoat are run again, and none stays wrong', () => {
  const count = 600;
  const chains = range(count).map((i) => (i < count / 3 ? [] : [i - count / 3]));
  const scenario = parseScenario({
    tasks: { count, seconds: 10, after: chains },
    hosts: [{ count: 3 }, { count: 1, lies: 1, turnsAfter: 40 }],
  });
  expect(simulate(scenario, { policy: 'wq', verify: 'adaptive', seeds: 3 }).wrongAccepted).toBe(0);
});

test('a cycle or a parent that does not exist is refused', () => {
  const scenario = (after) =>
    parseScenario({ tasks: { count: 2, seconds: 1, after }, hosts: [{ count: 1 }] });
  expect(() => scenario([[], [2]])).toThrow('tasks.after');
  expect(() => simulate(scenario([[1], [0]]), { policy: 'wq' })).toThrow(
    'task 0 after task 1 after task 0',
  );
});

// Twelve tasks of 100 s stand before a chain of eight of 50 s. Four hosts can end both at 400 s.
const chainLast = parseScenario({
  tasks: {
    count: 20,
    seconds: { values: range(20).map((i) => (i < 12 ? 100 : 50)) },
    after: range(20).map((i) => (i > 12 ? [i - 1] : [])),
  },
  hosts: [{ count: 4 }],
  heartbeatSeconds: 2,
  benchmarkError: 0,
});

test.for(['wqr-psm', 'heft', 'cpop', 'sheft', 'dcp'])(
  '%s keeps a chain of short tasks going beside longer ones',
  (policy) => {
    expect(simulate(chainLast, { policy }).makespan).toBeLessThan(1.03 * 400);
  },
);
