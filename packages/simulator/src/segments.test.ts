import { policies } from '@tabgrid/scheduler';
import { range } from 'd3-array';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createWorld, isFinished, seatHosts } from './run.ts';
import { parseScenario } from './scenario.ts';
import { simulate } from './simulate.ts';
import { streamsOf } from './streams.ts';

const REFEREE = { count: 1, referee: true };
const brief = {
  speed: { uniform: [0.5, 1.5] },
  stay: { exponential: 120 },
  away: { exponential: 30 },
  silent: 0.3,
};
const run = (scenario, options = {}) =>
  simulate(parseScenario(scenario), { policy: 'wqr-psm', verify: 'quorum:2', ...options });

test('tasks far longer than any visit cost little more than two runs, among poisoners', () => {
  const hosts = [{ count: 9, ...brief }, { count: 1, lies: 0.5, ...brief }, REFEREE];
  const figures = run({ tasks: { count: 3, seconds: 3000 }, hosts });
  expect(figures).toMatchObject({ wrongAccepted: 0, failedTasks: 0 });
  expect(1 / (1 - figures.wastedWork)).toBeLessThan(2.7);
});

test('a lone volunteer and the referee work on one task side by side', () => {
  const figures = run({ tasks: { count: 1, seconds: 1000 }, hosts: [{ count: 1 }, REFEREE] });
  expect(figures.makespan).toBeLessThan(1150);
});

test.each([2, 6, 10])(
  '%i colluders in 10 who always lie get nothing through, and frame nobody',
  (count) => {
    const hosts = [
      { count: 10 - count, ...brief },
      { count, lies: 1, colludes: true, ...brief },
      REFEREE,
    ];
    const scenario = parseScenario({ tasks: { count: 12, seconds: { uniform: [5, 300] } }, hosts });
    const stream = streamsOf(1);
    const world = createWorld(
      scenario,
      { policy: 'wqr-psm', verify: 'quorum:2', handover: true, seed: 1 },
      stream,
    );
    const honest: number[] = [];
    world.visits = {
      arrive: ({ host }, { lies }) => void (lies || honest.push(host.ownerId)),
      leave() {},
      setSpeed() {},
    };
    seatHosts(world, stream);
    for (let events = 0; events < 1e6 && !isFinished(world.store.bag()); events++)
      world.agenda.advance();

    expect(world.store.bag().done).toBe(12);
    expect(world.store.close().wrong).toBe(0);
    expect(honest.filter((id) => world.store.owner(id).strikes > 0)).toEqual([]);
  },
);

const TASKS = 8;
const TROUBLEMAKERS = {
  liar: { count: 2, lies: 0.5, ...brief },
  steadyLiar: { count: 1, lies: 0.5 },
  colluders: { count: 3, lies: 1, colludes: true, ...brief },
  turncoat: { count: 1, lies: 1, turnsAfter: 20, speed: 3 },
  banned: { count: 1, bannedAfter: 400, cores: 3, speed: 2 },
  failing: { count: 2, fails: 0.7, ...brief },
  broken: { count: 2, broken: 1, ...brief },
  trusted: { count: 1, trusted: true, ...brief },
  stalling: { count: 1, slowdown: { after: 50, lasts: 2000, factor: 0 } },
};
const FAULTS = {
  lostRequests: 0.2,
  lostReplies: 0.2,
  crashes: { after: { exponential: 100 }, lasts: { exponential: 20 } },
  healSeconds: 900,
};

const situations = fc.record({
  policy: fc.oneof(fc.constant('wqr-psm'), fc.constantFrom(...policies.map(({ name }) => name))),
  verify: fc.constantFrom('quorum:2', 'quorum:2', 'quorum:3', 'adaptive'),
  regulars: fc.constantFrom(
    { count: 4, ...brief },
    { count: 2, ...brief, returns: true },
    { count: 1 },
  ),
  troublemakers: fc.subarray(Object.keys(TROUBLEMAKERS), { maxLength: 3 }),
  isWorkflow: fc.boolean(),
  isFaulty: fc.boolean(),
  paused: fc.boolean(),
  hasDeadline: fc.boolean(),
  firstSeed: fc.nat(1e6),
});

test('with segments, every commit keeps every invariant, and the bag ends right', () => {
  const property = fc.property(situations, (situation) => {
    const { policy, verify, regulars, troublemakers, firstSeed } = situation;
    const after = range(TASKS).map((i) => (i < 4 ? [] : [i - 4]));
    const scenario = {
      tasks: {
        count: TASKS,
        seconds: { uniform: [5, 500] },
        ...(situation.isWorkflow && { after }),
      },
      hosts: [regulars, ...troublemakers.map((name) => TROUBLEMAKERS[name]), REFEREE],
      pageTasks: 2,
      ...(situation.isFaulty && { faults: FAULTS }),
      ...(situation.paused && { pauses: { after: { exponential: 300 }, lasts: 20 } }),
      ...(situation.hasDeadline && { deadlineSeconds: 3000 }),
    };
    const { wrongAccepted, makespan } = run(scenario, { policy, verify, firstSeed });
    // Under `adaptive`, a proven owner's first lies are believed.
    if (verify !== 'adaptive' || !troublemakers.includes('turncoat')) expect(wrongAccepted).toBe(0);
    expect(makespan).toBeLessThan(30_000);
  });
  fc.assert(property, { seed: 1, numRuns: 20, endOnFailure: true });
}, 180_000);
