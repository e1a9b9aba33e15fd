import { expect, test } from 'vitest';
import { draw } from './distribution.ts';
import { parseScenario } from './scenario.ts';
import { simulate } from './simulate.ts';
import { streamsOf } from './streams.ts';

const run = (tasks, hosts, options = {}, rest = {}) =>
  simulate(parseScenario({ tasks, hosts, latencySeconds: 0.001, benchmarkError: 0, ...rest }), {
    policy: 'wq',
    ...options,
  });

const CROWD = {
  count: 20,
  speed: { uniform: [0.3, 1.5] },
  stay: { exponential: 900 },
  away: { exponential: 200 },
  silent: 0.3,
};

test('steady hosts take the work over their speed, and waste nothing', () => {
  const figures = run({ count: 12, seconds: 100 }, [{ count: 2, speed: 2, cores: 2 }]);
  expect(figures.makespan).toBeCloseTo(150, 1);
  expect(figures).toMatchObject({ attemptsPerTask: 1, wrongAccepted: 0 });
  expect(figures.lowerBound).toBeCloseTo(150, 5);
  expect(figures.wastedWork).toBeCloseTo(0, 5);
  expect(figures.utilization).toBeCloseTo(1, 3);
});

test.for([
  ['an announced departure loses the 4 s of grace', { silent: 0 }, {}, {}, 104],
  ['a silent one loses the lease, from its last heartbeat at 40 s', { silent: 1 }, {}, {}, 130],
  [
    'a transfer delays the next host',
    { silent: 0 },
    {},
    { transferSeconds: { checkpoint: 7 } },
    111,
  ],
  ['without hand-over the task starts again', { silent: 0 }, { handover: false }, {}, 149],
] as const)('%s', ([, departure, options, rest, makespan]) => {
  const hosts = [
    { count: 1, stay: 45, ...departure },
    { count: 1, arrives: 1 },
  ];
  expect(run({ count: 1, seconds: 100 }, hosts, options, rest).makespan).toBeCloseTo(makespan, 1);
});

test('a slowdown stretches the task and the bound alike', () => {
  const figures = run({ count: 1, seconds: 100 }, [
    { count: 1, slowdown: { after: 60, lasts: 1000, factor: 0.25 } },
  ]);
  expect(figures.makespan).toBeCloseTo(220, 1);
  expect(figures.lowerBound).toBeCloseTo(220, 5);
});

test('a failing host counts towards the bound for its successful share', () => {
  expect(
    run({ count: 90, seconds: 10 }, [{ count: 1 }, { count: 1, fails: 0.5 }]).lowerBound,
  ).toBeCloseTo(600, -1);
});

test('boinc-like reissues at its best deadline, one mean task, though the host said that it left', () => {
  const hosts = [
    { count: 1, stay: 45 },
    { count: 1, arrives: 1 },
  ];
  const figures = run({ count: 1, seconds: 100 }, hosts, { policy: 'boinc-like' });
  expect(figures).toMatchObject({ policy: 'boinc-like', handover: false, deadlineFactor: 1 });
  expect(figures.makespan).toBeCloseTo(200, 1);
});

test('a seed replays exactly, and gives every policy the same tasks and visits', () => {
  const once = (options) => run({ count: 100, seconds: { uniform: [50, 300] } }, [CROWD], options);
  expect(once({})).toEqual(once({}));
  expect(once({ policy: 'wqr' }).lowerBound).toBe(once({}).lowerBound);
  expect(once({ firstSeed: 2 }).lowerBound).not.toBe(once({}).lowerBound);
});

test('liars get through unverified, colluders get through a quorum with no referee, and turncoats through BOINC', () => {
  const wrong = (liars, verify) =>
    run({ count: 1500, seconds: 20 }, [{ count: 8 }, { count: 2, lies: 1, ...liars }], { verify })
      .wrongAccepted;
  expect(wrong({}, 'none')).toBe(300);
  expect([
    wrong({}, 'quorum:2'),
    wrong({}, 'adaptive'),
    wrong({ turnsAfter: 50 }, 'adaptive'),
  ]).toEqual([0, 0, 0]);
  expect(wrong({ colludes: true, count: 12 }, 'quorum:2')).toBeGreaterThan(0);
  expect(wrong({ turnsAfter: 50 }, 'boinc')).toBeGreaterThan(0);
});

test('the default ends long tasks close to the bound, sooner than wqr and with less waste', () => {
  const once = (policy) =>
    run({ count: 60, seconds: { uniform: [400, 1200] } }, [CROWD], { policy, seeds: 3 });
  const [ours, wqr] = [once('wqr-psm'), once('wqr')];
  expect(ours.makespan / ours.lowerBound).toBeLessThan(1.06);
  expect(ours.makespan).toBeLessThan(0.95 * wqr.makespan);
  expect(ours.wastedWork).toBeLessThan(wqr.wastedWork / 2);
});

test('leaving out the heartbeats of a large crowd hardly changes the figures', () => {
  const once = (count: number) =>
    run(
      { count: 6 * count, seconds: { uniform: [60, 180] } },
      [{ ...CROWD, count }],
      { policy: 'wqr-psm' },
      { latencySeconds: 0.5 },
    );
  const [every, some] = [once(1999), once(2000)];
  expect(some.makespan / every.makespan).toBeCloseTo(1, 1);
  expect(some.wastedWork).toBeCloseTo(every.wastedWork, 2);
});

test.for([
  ['every host leaves for good', [{ count: 2, stay: 5 }], {}],
  ['every attempt fails', [{ count: 2, fails: 1 }], {}],
  ['nobody can check the only host', [{ count: 1 }], { verify: 'adaptive' }],
] as const)('where %s, the run is refused instead of going on for ever', ([, hosts, options]) => {
  expect(() => run({ count: 2, seconds: 10 }, hosts, options)).toThrow(/does not finish: 0 of 2/);
});

test('a fault in a scenario is named by its place', () => {
  const tasks = { count: 1, seconds: 1 };
  expect(() => parseScenario({ tasks, hosts: [{ count: 1, speed: { normal: 1 } }] })).toThrow(
    /hosts.0.speed: expected a number/,
  );
  expect(() => parseScenario({ tasks, hosts: [{ count: 1, fail: 0.1 }] })).toThrow(
    /hosts.0: .*"fail"/,
  );
  expect(() => parseScenario({ tasks, hosts: [] })).toThrow(/hosts: expected from 1/);
});

test.for([
  [{ uniform: [2, 6] }, 4],
  [{ exponential: 300 }, 300],
  [{ weibull: [0.5, 100] }, 200],
  [
    {
      quantiles: [
        [0, 0],
        [0.5, 10],
        [1, 50],
      ],
    },
    17.5,
  ],
] as const)('%j has the mean %d', ([distribution, mean]) => {
  const random = streamsOf(1)();
  const total = Array.from({ length: 50_000 }, () => draw(distribution, random)).reduce(
    (a, b) => a + b,
  );
  expect(total / 50_000 / mean).toBeCloseTo(1, 1);
});
