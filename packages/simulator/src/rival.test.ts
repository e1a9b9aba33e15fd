import { expect, test } from 'vitest';
import { parseScenario } from './scenario.ts';
import { simulate } from './simulate.ts';

function shareOf(seconds, sharing) {
  const scenario = parseScenario({
    tasks: { count: 60_000 / seconds, seconds },
    hosts: [{ count: 5, cores: 2, speed: { uniform: [0.8, 1.2] } }],
    ...sharing,
  });
  return simulate(scenario, { policy: 'wqr-psm' }).share;
}

test.each([
  [30, 300],
  [300, 30],
])('tickets 3:1 give three quarters to tasks of %i s beside tasks of %i s', (own, taskSeconds) => {
  const share = shareOf(own, { tickets: 3, rivals: [{ taskSeconds }] });
  expect(Math.abs(share / 0.75 - 1)).toBeLessThan(0.05);
});

test("a bag shares its project's half with the project's other bag", () => {
  const rivals = [{ taskSeconds: 100 }, { taskSeconds: 100, otherProject: true }];
  expect(shareOf(100, { rivals })).toBeCloseTo(0.25, 1.7);
});
