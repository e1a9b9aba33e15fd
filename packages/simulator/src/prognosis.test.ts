// The prognosis that the server shows, held to what the same bag then does in the simulator.
import { fromNanos, isFinal, leasedAttempts, Refusal, resultsOf, speedOf } from '@tabgrid/core';
import { type Contender, type Prognosis, prognose } from '@tabgrid/scheduler';
import { groups, max, sum } from 'd3-array';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createWorld, disturb, isFinished, seatHosts } from './run.ts';
import { parseScenario, type ScenarioFile } from './scenario.ts';
import { streamsOf } from './streams.ts';
import type { World } from './world.ts';

const TASK_SECONDS = 60;

/** What the server reads from its database, read from the simulator's store. */
function prognosisOf({ store }: World): Prognosis {
  const kinds = groups(store.hosts, (host) => `${host.price} ${host.trusted}`);
  const supplies = kinds.map(([, sample]) => ({
    ...sample[0],
    sample,
    cores: sum(sample, (host) => host.cores),
    speed: sum(sample, (host) => host.cores * speedOf(host)),
  }));
  const held = store.claims.load(store.hosts, []).map(({ task }) => task);
  const contenders = store.loadRunningBags().map((bag): Contender => {
    const tasks = [...new Set(held)].filter((task) => task.bagId === bag.id);
    const attempts = tasks.flatMap(leasedAttempts);
    const open = bag.id === 1 ? store.queues.tasks.filter((task) => task && !isFinal(task)) : [];
    const furthest = (task) => max(leasedAttempts(task), (each) => each.progress) ?? 0;
    const underway = {
      tasks: tasks.length,
      attempts: attempts.length,
      cost: sum(tasks, (task) => task.cost * furthest(task)),
      computeMs: sum(attempts, (each) => each.computeMs),
    };
    return {
      bag,
      projectTickets: store.project(bag.projectId).tickets,
      votesCast: sum(open, (task) => resultsOf(task).length) / (bag.total - bag.done),
      absentVotes: 0,
      chainCost: 0,
      longestCost: 0,
      underway: attempts.length > 0 ? underway : undefined,
    };
  });
  return prognose({ ledger: store, supplies, refereeSpeed: 0 }, contenders).get(1);
}

/** Asks once every bag has timed a task, and then runs until the bag ends or stalls. */
function foretell(file: ScenarioFile, policy: string, verify: string) {
  const stream = streamsOf(1);
  const world = createWorld(
    parseScenario(file),
    { policy, verify, handover: true, seed: 1 },
    stream,
  );
  const { agenda, store } = world;
  seatHosts(world, stream);
  disturb(world, stream);
  const bag = store.bag();
  const start = agenda.now;
  const isKnown = () => store.bags.every(({ unitMs }) => unitMs !== null);
  while (!isKnown() || agenda.now - start < 1000 * TASK_SECONDS) {
    if (agenda.now - start > 3_600_000) throw new Refusal('A bag was never timed.');
    agenda.advance();
  }
  const before = { at: agenda.now, cost: bag.finishedCost, spentNanos: bag.spentNanos };
  const told = prognosisOf(world);
  let last = { done: bag.done, at: agenda.now };
  while (!isFinished(bag) && agenda.now - last.at < 100_000 * TASK_SECONDS && agenda.advance()) {
    if (bag.done > last.done) last = { done: bag.done, at: agenda.now };
  }
  return {
    told,
    ended: isFinished(bag),
    tookMs: agenda.now - before.at,
    nanos: bag.spentNanos - before.spentNanos,
    part: (bag.finishedCost - before.cost) / (bag.totalCost - before.cost),
  };
}

const group = (pool: string) =>
  fc.record({
    count: fc.integer({ min: 2, max: 4 }),
    cores: fc.integer({ min: 1, max: 2 }),
    speed: fc.constantFrom(0.5, 1, 2),
    trusted: fc.boolean(),
    pool: fc.constant(pool),
  });
const rivals = fc.array(
  fc.record({
    tasks: fc.integer({ min: 10, max: 400 }),
    taskSeconds: fc.constantFrom(20, 60),
    tickets: fc.constantFrom(0.5, 1, 3),
    otherProject: fc.boolean(),
  }),
  { maxLength: 2 },
);
const crowd = (hosts, more = {}) =>
  fc.record({
    tasks: fc.record({
      count: fc.integer({ min: 150, max: 250 }),
      seconds: fc.constant({ uniform: [0.5 * TASK_SECONDS, 1.5 * TASK_SECONDS] }),
    }),
    hosts,
    pools: fc.constant({ rented: { price: 60 } }),
    benchmarkError: fc.constant(0),
    rivals,
    ...more,
  });
const verifies = fc.constantFrom('none', 'quorum:2', 'adaptive');
const policies = fc.constantFrom('wq', 'wqr-psm');
const noRivals = { rivals: fc.constant([]) };
const RUNS = { seed: 19, numRuns: 12, endOnFailure: true };

/** Within 15%, and the time of the last two tasks on the slowest host. */
const slackMs = (tookMs: number) => 0.15 * tookMs + 4000 * TASK_SECONDS;

function expectNearTime(toldMs: number, tookMs: number) {
  expect(Math.abs(toldMs - tookMs)).toBeLessThan(slackMs(tookMs));
}

test.each([
  ['alone on mixed hosts', crowd(fc.tuple(group('visitors'), group('rented')), noRivals)],
  ['beside rivals that end', crowd(fc.tuple(group('rented')))],
])('the time left and the cost are near what a bag then takes, %s', (_, crowds) => {
  const property = fc.property(crowds, policies, verifies, (...given) => {
    const { told, tookMs, nanos } = foretell(...given);
    expectNearTime(told.endsInMs, tookMs);
    expect(Math.abs(fromNanos(told.nanos - nanos))).toBeLessThan(0.2 * fromNanos(nanos) + 5);
  });
  fc.assert(property, RUNS);
});

// A bag tends to keep the cores that it has, so beside rivals chance decides whether they are fast.
test('beside rivals on mixed hosts, it is off by no more than the speeds of the hosts differ', () => {
  const crowds = crowd(fc.tuple(group('visitors'), group('rented')));
  const property = fc.property(crowds, policies, (file, policy) => {
    const { told, tookMs } = foretell(file, policy, 'none');
    const times = file.hosts.map(({ speed }) => (told.endsInMs * told.coreSpeed) / speed);
    expect(tookMs).toBeGreaterThan(Math.min(...times) - slackMs(tookMs));
    expect(tookMs).toBeLessThan(Math.max(...times) + slackMs(tookMs));
  });
  fc.assert(property, RUNS);
});

test('a budget that runs out leaves the rest of the bag to the free hosts', () => {
  const budget = fc.integer({ min: 20, max: 80 });
  const crowds = crowd(fc.tuple(group('visitors'), group('rented')), { budget, ...noRivals });
  const property = fc.property(crowds, verifies, (file, verify) => {
    const { told, tookMs } = foretell(file, 'wqr-psm', verify);
    expect(told.obstacle).toBeNull();
    expectNearTime(told.endsInMs, tookMs);
  });
  fc.assert(property, RUNS);
});

test('with only paid hosts, it tells whether the budget finishes the bag, or how much of it', () => {
  const crowds = crowd(fc.tuple(group('rented')), { budget: fc.integer({ min: 40, max: 600 }) });
  const outcomes = new Set();
  const property = fc.property(crowds, (file) => {
    const { told, ended, part } = foretell(file, 'wqr-psm', 'none');
    outcomes.add(ended);
    expect(told.shortfall?.part ?? 1).toBeCloseTo(part, 1);
    if (part < 0.95) expect(told).toMatchObject({ obstacle: 'budget', endsInMs: null });
    if (ended) expect(told.obstacle).toBeNull();
  });
  fc.assert(property, RUNS);
  expect(outcomes.size).toBe(2);
});

test('a policy that picks hosts by price is foretold on those that it will hire', () => {
  const crowds = crowd(fc.tuple(group('visitors'), group('rented')), {
    deadlineSeconds: fc.integer({ min: 2000, max: 8000 }),
    budget: fc.constant(2000),
    ...noRivals,
  });
  const brokers = fc.constantFrom('nimrod-cost', 'nimrod-time', 'nimrod-none');
  const property = fc.property(crowds, brokers, (file, policy) => {
    const { told, tookMs, nanos } = foretell(file, policy, 'none');
    expectNearTime(told.endsInMs, tookMs);
    expect(Math.abs(fromNanos(told.nanos - nanos))).toBeLessThan(0.25 * fromNanos(nanos) + 15);
  });
  fc.assert(property, RUNS);
});
