import { expect, test } from 'vitest';
import { parseScenario } from './scenario.ts';
import { simulate } from './simulate.ts';

const VISITS = { stay: { exponential: 600 }, away: { exponential: 100 }, silent: 0.3 };
const SHORT = { count: 200, seconds: { uniform: [20, 60] } };

test.for([
  ['that stay', SHORT, {}],
  ['that come and go', SHORT, VISITS],
  ['that break after five results', SHORT, { ...VISITS, breaksAfter: 5 }],
  ['on long tasks that show no progress', { count: 40, seconds: 300, checkpoints: false }, VISITS],
] as const)('no task fails with 30%% of hosts broken, %s', ([, tasks, conduct]) => {
  const scenario = parseScenario({ tasks, hosts: [{ count: 20, broken: 0.3, ...conduct }] });
  for (const verify of ['none', 'adaptive'])
    expect(simulate(scenario, { policy: 'wqr-psm', verify, seeds: 3 }).failedTasks).toBe(0);
});

test('a broken host errs at once, and adds nothing to the bound', () => {
  const hosts = [{ count: 1, broken: 1 }, { count: 1 }];
  const scenario = parseScenario({ tasks: { count: 4, seconds: 100 }, hosts });
  const { lowerBound, spans } = simulate(scenario, { policy: 'wq', trace: true });
  expect(lowerBound).toBeCloseTo(400, 5);
  const own = spans.filter(({ lane }) => lane === 0);
  expect(new Set(own.map(({ outcome }) => outcome))).toEqual(new Set(['error']));
  expect(Math.max(...own.map(({ start, end }) => end - start))).toBeLessThan(0.1);
});
