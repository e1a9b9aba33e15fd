import { policies } from '@tabgrid/scheduler';
import { range } from 'd3-array';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { parseFederation } from './peers/federation.ts';
import { simulatePeers } from './peers/simulate-peers.ts';
import { parseScenario } from './scenario.ts';
import { simulate } from './simulate.ts';
import { MemoryStore } from './store/memory-store.ts';

const once = (seconds: number) => ({ values: [seconds, 1e6] });
const run = (scenario, options = {}) =>
  simulate(
    parseScenario({
      tasks: { count: 1, seconds: 100 },
      hosts: [{ count: 1 }],
      latencySeconds: 0.001,
      benchmarkError: 0,
      ...scenario,
    }),
    { policy: 'wq', ...options },
  );

test('a lease whose reply was lost is sent again, and is still the only attempt', () => {
  // The replies at 0, 10 and 20 s are lost.
  const figures = run({ faults: { lostReplies: 1, healSeconds: 25 } });
  expect(figures).toMatchObject({ makespan: expect.closeTo(130, 1), attemptsPerTask: 1 });
});

test('a result that is sent again and again counts once', () => {
  const tasks = { count: 30, seconds: 10 };
  const figures = run({ tasks, faults: { lostReplies: 0.5 } });
  expect(figures).toMatchObject({ attemptsPerTask: 1, wastedWork: expect.closeTo(0, 5) });
  expect(figures.makespan).toBeGreaterThan(run({ tasks }).makespan + 10);
});

test('an outage longer than a lease takes no task from a host that computed through it', () => {
  // The second host asks first after the restart, and would be given a task whose lease had run out.
  const hosts = [{ count: 1 }, { count: 1, arrives: 7 }];
  const figures = run({ hosts, faults: { crashes: { after: once(15), lasts: 60 } } });
  expect(figures).toMatchObject({ makespan: expect.closeTo(100, 1), attemptsPerTask: 1 });
});

test('a host that left during an outage loses its task one lease after the restart', () => {
  // Its last checkpoint to arrive is from 10 s, and the server is back at 75 s.
  const hosts = [
    { count: 1, stay: 45 },
    { count: 1, arrives: 7 },
  ];
  const { makespan } = run({ hosts, faults: { crashes: { after: once(15), lasts: 60 } } });
  expect(makespan).toBeCloseTo(75 + 30 + 90, 1);
});

test('a stall is excused until the faults heal, and refused if they never do', () => {
  const tasks = { count: 1, seconds: 1 };
  const healed = run({ tasks, faults: { lostRequests: 1, healSeconds: 40_000 } });
  expect(healed.makespan).toBeCloseTo(40_001, -2);
  expect(() => run({ tasks, faults: { lostRequests: 1 } })).toThrow(/0 of 1 .*never heal/);
});

test('a pause and a ban each take a task from its host', () => {
  // A paused task goes on from its checkpoint, but nobody builds on a banned owner's.
  expect(run({ pauses: { after: once(45), lasts: 20 } }).makespan).toBeCloseTo(65 + 55, 1);
  const hosts = [
    { count: 1, bannedAfter: 45 },
    { count: 1, arrives: 1 },
  ];
  expect(run({ hosts }).makespan).toBeCloseTo(45 + 100, 1);
});

const speed = { uniform: [0.5, 2] };
const visits = { stay: { exponential: 200 }, away: { exponential: 30 }, silent: 0.5 };
const HEAL_SECONDS = 600;
const faults = {
  lostRequests: 0.2,
  lostReplies: 0.2,
  crashes: { after: { exponential: 60 }, lasts: { exponential: 20 } },
  healSeconds: HEAL_SECONDS,
};

test('faults replay exactly for a seed, and leave the tasks and visits as they were', () => {
  const calm = { tasks: { count: 40, seconds: 30 }, hosts: [{ count: 4, speed, ...visits }] };
  expect(run({ ...calm, faults })).toEqual(run({ ...calm, faults }));
  expect(run({ ...calm, faults }).lowerBound).toBeCloseTo(run(calm).lowerBound, 5);
  expect(run({ ...calm, faults }).makespan).toBeGreaterThan(run(calm).makespan);
});

test('peers finish their bags under faults, with help from each other', () => {
  const server = (name, count) => ({
    name,
    scenario: { tasks: { count, seconds: 30 }, hosts: [{ count: 3 }], faults },
  });
  const federation = parseFederation({ servers: [server('idle', 3), server('busy', 90)] });
  const [, busy] = simulatePeers(federation, { policy: 'wqr-psm', verify: 'quorum:2' });
  expect(busy.received).toBeGreaterThan(0);
});

const TASKS = 90;
const GRAPHS = {
  none: undefined,
  chains: range(TASKS).map((i) => (i < 10 ? [] : [i - 10])),
  fans: range(TASKS).map((i) => (i < 30 ? [] : [Math.floor(i / 30) * 30 - 1 - (i % 3)])),
  lattice: range(TASKS).map((i) => (i < 12 ? [] : [i - 12, i - 11, i - 9])),
};
const TROUBLEMAKERS = {
  liar: { lies: 0.5, ...visits, returns: true },
  turncoat: { lies: 1, turnsAfter: 20, speed: 6 },
  banned: { bannedAfter: 150, cores: 4, speed: 4 },
  failing: { count: 3, fails: 0.7 },
  // Its runs differ from each other, which halts the bag as an app that does not repeat itself would.
  erratic: { trusted: true, lies: 0.2, turnsAfter: 5 },
};

const situations = fc.record({
  policy: fc.constantFrom('wqr-psm', ...policies.map(({ name }) => name)),
  verify: fc.constantFrom('adaptive', 'adaptive', 'quorum:2', 'none'),
  graph: fc.constantFrom(...Object.keys(GRAPHS)),
  troublemakers: fc.subarray(Object.keys(TROUBLEMAKERS)),
  pageTasks: fc.constantFrom(1, 2, 5),
  // A page takes one latency, so with a long one a job overlaps syncs and crashes.
  latencySeconds: fc.constantFrom(0.05, 2),
  paused: fc.boolean(),
  firstSeed: fc.nat(1e6),
});

test('under faults and jobs in tiny pages, every commit keeps every invariant and the bag ends', () => {
  const { addJob, commit } = MemoryStore.prototype;
  const kinds = new Set();
  // A spy would keep every commit's result in memory. Jobs pass through JSON, as on the server.
  Object.assign(MemoryStore.prototype, {
    addJob(bag, job) {
      kinds.add(job.kind);
      addJob.call(this, bag, JSON.parse(JSON.stringify(job)));
    },
    commit() {
      const done = commit.call(this);
      if (done.changed.length > 0) this.check();
      return done;
    },
  });
  onTestFinished(() => void Object.assign(MemoryStore.prototype, { addJob, commit }));

  const property = fc.property(situations, (situation) => {
    const { policy, verify, graph, troublemakers, paused, firstSeed, ...rules } = situation;
    const scenario = {
      ...rules,
      tasks: { count: TASKS, seconds: { uniform: [5, 30] }, after: GRAPHS[graph] },
      hosts: [
        { count: 3, speed, ...visits, returns: true },
        { count: 1, cores: 2 },
        ...troublemakers.map((name) => ({ count: 1, ...TROUBLEMAKERS[name] })),
      ],
      pauses: paused ? { after: { exponential: 200 }, lasts: { exponential: 10 } } : undefined,
      faults,
    };
    const { makespan, wrongAccepted } = run(scenario, { policy, verify, firstSeed });
    // One core could run every task five times over in this long.
    expect(makespan).toBeLessThan(HEAL_SECONDS + 5 * TASKS * 30);
    const mayBeFooled = verify === 'none' || troublemakers.includes('erratic');
    if (!mayBeFooled && !troublemakers.includes('turncoat')) expect(wrongAccepted).toBe(0);
  });
  fc.assert(property, { seed: 1, numRuns: 30, endOnFailure: true });
  expect([...kinds].sort()).toEqual(['disown', 'halt', 'news', 'recall', 'release', 'straighten']);
});
