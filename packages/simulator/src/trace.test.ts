import { sum } from 'd3-array';
import { expect, test } from 'vitest';
import { parseScenario } from './scenario.ts';
import { simulate } from './simulate.ts';
import { WASTED } from './trace.ts';

const isWasted = ({ outcome }) => WASTED.includes(outcome);
const passing = { count: 8, speed: { uniform: [0.3, 1.5] }, stay: { exponential: 80 }, away: 20 };

test('the work before the last checkpoint is handed over, and only the rest is lost', () => {
  const scenario = parseScenario({
    tasks: { count: 1, seconds: 100 },
    hosts: [
      { count: 1, stay: 45, silent: 1 },
      { count: 1, arrives: 200 },
    ],
    latencySeconds: 0.001,
  });
  const { spans = [] } = simulate(scenario, { policy: 'wq', trace: true });
  expect(
    spans.map(({ outcome, start, end }) => [outcome, ...[start, end].map(Math.round)]),
  ).toEqual([
    ['handed-over', 0, 40],
    ['left', 40, 45],
    ['result', 200, 260],
  ]);
});

test('a slow host whose task a faster one takes over has handed its work over', () => {
  const scenario = parseScenario({
    tasks: { count: 1, seconds: 100 },
    hosts: [
      { count: 1, speed: 0.2 },
      { count: 1, arrives: 301, speed: 4 },
    ],
  });
  const { spans = [] } = simulate(scenario, { policy: 'wqr', trace: true });
  const work = (wanted) => sum(spans, ({ outcome, work }) => (outcome === wanted ? work : 0));
  expect(work('handed-over')).toBeCloseTo(58, -1);
  expect(work('cancelled')).toBeLessThan(5);
});

test.for([
  ['hand-overs', { hosts: [{ ...passing, silent: 0.4 }] }, {}],
  ['no hand-over', { hosts: [passing] }, { handover: false }],
  ['hosts that return', { hosts: [{ ...passing, returns: true }] }, { policy: 'boinc-like' }],
  ['errors and lies', { hosts: [{ ...passing, fails: 0.2, broken: 0.2, lies: 0.1 }] }, {}],
  ['votes', { hosts: [passing, { ...passing, count: 2, lies: 0.5 }] }, { verify: 'quorum:2' }],
  [
    'segments',
    { hosts: [passing, { ...passing, count: 1, lies: 0.5 }, { count: 1, referee: true }] },
    { verify: 'adaptive' },
  ],
  ['pauses', { hosts: [passing], pauses: { after: 70, lasts: 30 } }, {}],
  ['rivals', { hosts: [{ ...passing, silent: 0.4 }], rivals: [{ taskSeconds: 30 }] }, {}],
] as const)('with %s, the wasted spans add up to the waste figure', ([, rest, options]) => {
  const scenario = parseScenario({
    tasks: { count: 30, seconds: { uniform: [40, 120] } },
    ...rest,
  });
  for (const firstSeed of [1, 2]) {
    const run = simulate(scenario, { policy: 'wqr-psm', ...options, firstSeed, trace: true });
    const own = run.spans?.filter(({ outcome }) => outcome !== 'rival') ?? [];
    const share = sum(own.filter(isWasted), ({ work }) => work) / sum(own, ({ work }) => work);
    expect(share).toBeGreaterThan(0);
    expect(share).toBeCloseTo(run.wastedOwnWork ?? run.wastedWork, 4);
  }
});
