// The promise of admission, in the simulator: each host fails in turn, at several times.
import { describe, expect, test } from 'vitest';
import { parseScenario } from '../scenario.ts';
import { simulate } from '../simulate.ts';

const hosts = [
  { speed: 2 },
  { speed: 1, cores: 2 },
  { speed: 1 },
  { speed: 0.7 },
  { speed: 0.4 },
].map((host) => ({ count: 1, ...host }));

function run(
  policy,
  { deadlineSeconds, verify = 'none', checkpoints = true, count = 20 },
  failure,
) {
  const scenario = parseScenario({
    tasks: { count, seconds: { uniform: [20, 100] }, checkpoints },
    hosts: hosts.map((host, i) => (i === failure?.host ? { ...host, ...failure.how } : host)),
    deadlineSeconds,
    heartbeatSeconds: 10,
    benchmarkError: 0,
  });
  return simulate(scenario, { policy, verify });
}

const failures = (deadlineSeconds) =>
  hosts.flatMap((_, host) =>
    [0.1, 0.3, 0.5].map((share, i) => ({
      host,
      how: { stay: share * deadlineSeconds, silent: (host + i) % 3 > 0 ? 1 : 0 },
    })),
  );

describe.for(['mrc-ect', 'mct-lrc'])('%s', (policy) => {
  test.for([
    ['there is room for every backup', { deadlineSeconds: 420 }],
    ['there is room for only some', { deadlineSeconds: 280, checkpoints: false }],
    ['each task needs two votes', { deadlineSeconds: 400, verify: 'quorum:2', count: 8 }],
  ])('ends every admitted task in time, whichever host fails, when %s', ([, bag]) => {
    let admitted = 0;
    for (const failure of failures(bag.deadlineSeconds)) {
      const { admittedTasks, admittedLate } = run(policy, bag, failure);
      admitted += admittedTasks;
      expect(admittedLate, JSON.stringify(failure)).toBe(0);
    }
    expect(admitted).toBeGreaterThan(40);
  });

  test('runs no backup while no host fails', () => {
    expect(run(policy, { deadlineSeconds: 420 })).toMatchObject({
      // The first task ends before any host asks for another.
      admittedTasks: 19,
      attemptsPerTask: 1,
      lateTasks: 0,
    });
  });

  test('reports tasks that cannot be in time, and still runs them', () => {
    const { lateTasks, reportedLate, admittedLate } = run(policy, { deadlineSeconds: 120 });
    expect(lateTasks).toBeGreaterThan(0);
    expect(reportedLate).toBeGreaterThanOrEqual(lateTasks);
    expect(admittedLate).toBe(0);
  });
});

test('the backups of mrc-ect cost less than those of mct-lrc', () => {
  const cost = (policy) => run(policy, { deadlineSeconds: 600 }).replicationCost;
  expect(cost('mrc-ect')).toBeLessThan(cost('mct-lrc'));
});
