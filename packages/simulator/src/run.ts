// One seeded run of a scenario.
import {
  type Bag,
  DEFAULT_ERROR_TARGET,
  defaultRules,
  fromNanos,
  NO_EQUIPMENT,
  newBag,
  parseVerify,
  Refusal,
  toNanos,
} from '@tabgrid/core';
import { policyNamed } from '@tabgrid/scheduler';
import { range, sum } from 'd3-array';
import { pauseNowAndThen, retryFailures } from './actions.ts';
import { Agenda, START_MS } from './agenda.ts';
import { reissueAtDeadline, replicateAdaptively } from './boinc.ts';
import { lastChangeSeconds, scheduleChanges } from './changes.ts';
import { type DeadlineFigures, watchDeadline } from './deadline.ts';
import { draw, type Random } from './distribution.ts';
import { healsAt, injectFaults } from './faults.ts';
import { Lull } from './lull.ts';
import { Meter } from './meter.ts';
import { rivalsOf } from './rival.ts';
import { mostCoresOf, type Scenario } from './scenario.ts';
import { Seat } from './seat.ts';
import { Server } from './server.ts';
import { refuseIfBroke } from './spending.ts';
import { MemoryStore } from './store/memory-store.ts';
import { Queues } from './store/queues.ts';
import { streamsOf } from './streams.ts';
import { type Span, Trace } from './trace.ts';
import { Workflow } from './workflow.ts';
import type { World } from './world.ts';

export interface RunOptions {
  policy: string;
  /** As for a bag, or `boinc`. */
  verify: string;
  handover: boolean;
  seed: number;
  /** Set for `boinc-like`: the deadline, in mean tasks. */
  deadlineFactor?: number;
  trace?: boolean;
  /** A run that takes longer than this many seconds is refused. */
  longest?: number;
}

/** Each is defined in docs/reference/simulator.md. */
export interface Figures extends Partial<DeadlineFigures> {
  makespan: number;
  lowerBound: number;
  utilization: number;
  wastedWork: number;
  wrongAccepted: number;
  attemptsPerTask: number;
  failedTasks: number;
  cost: number;
  /** With rivals. */
  share?: number;
  /** With rivals: the waste, counted on the bag's own work. `wastedWork` estimates it from `share`. */
  wastedOwnWork?: number;
}

const LEAST_TASK_MS = 1;
/** A run is given up when this many times the bag's longest task passes with no task done. */
export const PATIENCE = 1_000;

export function createWorld(
  scenario: Scenario,
  options: RunOptions,
  stream: () => Random,
  agenda = new Agenda(),
): World {
  const { count, seconds, sizesKnown, after } = scenario.tasks;
  const sizes = stream();
  const workMs = new Float64Array(count).map((_, i) =>
    Math.max(LEAST_TASK_MS, 1000 * draw(seconds, sizes, i)),
  );
  const costs = workMs.map((ms) => (sizesKnown ? ms / 1000 : 1));
  const policy = policyNamed(options.policy);
  const workflow = after && new Workflow(after, costs, workMs);
  const bag = newBag({
    id: 1,
    tickets: scenario.tickets,
    policy: policy.name,
    verify: options.verify === 'boinc' ? 'quorum:2' : parseVerify(options.verify),
    errorTarget: scenario.errorTarget ?? DEFAULT_ERROR_TARGET,
    timeoutMs: Number.POSITIVE_INFINITY,
    deadlineAt: scenario.deadlineSeconds ? START_MS + 1000 * scenario.deadlineSeconds : null,
    isWorkflow: workflow !== undefined,
    total: count,
    totalCost: sum(costs),
    budgetNanos: scenario.budget === undefined ? null : toNanos(scenario.budget),
  });
  bag.blocked = workflow?.blocked ?? 0;
  const heartbeatMs = 1000 * scenario.heartbeatSeconds;
  const leaseMs = scenario.leaseSeconds ? 1000 * scenario.leaseSeconds : 3 * heartbeatMs;
  const referee = scenario.hosts.some((group) => group.referee) ? NO_EQUIPMENT : null;
  const queues = new Queues(costs, policy, workflow);
  const store = new MemoryStore(
    agenda,
    {
      ...defaultRules,
      heartbeatMs,
      leaseMs,
      pageTasks: scenario.pageTasks,
      referee,
      ties: referee !== null,
    },
    bag,
    queues,
    stream(),
  );
  // A catch or a ban reopens even tasks that were checked.
  store.keepsTasks ||= scenario.hosts.some(
    ({ lies, bannedAfter }) => lies > 0 || bannedAfter !== undefined,
  );
  store.project(bag.projectId).tickets = scenario.projectTickets ?? scenario.tickets;
  for (const rival of rivalsOf(scenario)) store.rivals.set(rival.bag.id, rival);
  const world: World = {
    scenario,
    agenda,
    store,
    server: new Server(agenda, store, 1000 * scenario.latencySeconds),
    meter: new Meter(agenda, sum(workMs)),
    trace: options.trace ? new Trace() : undefined,
    owners: new Map(),
    handover: options.handover,
    workMs,
    workOf: ({ bagId, index }) =>
      (bagId === bag.id ? workMs[index] : store.rivals.get(bagId)?.taskMs) ?? 0,
    plots: new Float32Array(count).map(stream()),
    lull: new Lull(scenario, agenda, bag, policy, sum(workMs) / count),
    persists: () => false,
  };
  if (options.verify === 'boinc') world.server.inbox = replicateAdaptively(store);
  if (options.deadlineFactor)
    reissueAtDeadline(world, (options.deadlineFactor * sum(workMs)) / count);
  return world;
}

export function seatHosts(world: World, stream: () => Random): Seat[] {
  const conduct = stream();
  let lanes = 0;
  return world.scenario.hosts.flatMap((group) =>
    range(group.count).map((nth) => {
      const firstLane = lanes;
      lanes += mostCoresOf(group);
      return new Seat(world, group, { nth, firstLane }, stream(), conduct);
    }),
  );
}

/** Call this after `seatHosts`, so that a seed gives the same visits with and without faults. */
export function disturb(world: World, stream: () => Random): void {
  injectFaults(world, stream());
  pauseNowAndThen(world, stream());
  scheduleChanges(world);
}

export function isFinished(bag: Bag): boolean {
  return bag.done === bag.total && bag.openJobs === 0;
}

function runToEnd(world: World, latestMs: number): void {
  const { agenda, store, workMs } = world;
  const bag = store.bag();
  const patienceMs = PATIENCE * workMs.reduce((a, b) => Math.max(a, b), store.rules.leaseMs);
  // Faults that are going to heal, and changes that are still to come, excuse any stall until then.
  const changedAt = agenda.now + 1000 * lastChangeSeconds(world.scenario);
  const dueFrom = Math.max(healsAt(world.scenario) ?? 0, changedAt);
  let best = { done: 0, at: dueFrom };
  while (!isFinished(bag)) {
    if (bag.done > best.done) best = { done: bag.done, at: Math.max(agenda.now, dueFrom) };
    if (bag.budgetNanos !== null && agenda.now - best.at > patienceMs / 20) refuseIfBroke(world);
    if (agenda.advance() && agenda.now - best.at < patienceMs && agenda.now <= latestMs) continue;
    const faults = world.scenario.faults ? ' Faults that never heal may be too frequent.' : '';
    throw new Refusal(
      `The bag does not finish: ${bag.done} of ${bag.total} tasks were done when progress stopped. ` +
        `The hosts may leave too soon, always fail, or be too few to check each other.${faults}`,
    );
  }
}

export function runOnce(
  scenario: Scenario,
  options: RunOptions,
): { figures: Figures; spans: Span[] } {
  const stream = streamsOf(options.seed);
  const world = createWorld(scenario, options, stream);
  const { agenda, store, meter, workMs } = world;
  const failedTasks = retryFailures(world);
  const seats = seatHosts(world, stream);
  disturb(world, stream);
  const deadline = watchDeadline(world);
  runToEnd(world, START_MS + 1000 * (options.longest ?? Number.POSITIVE_INFINITY));
  for (const seat of seats) seat.close();
  const { wrong, attempts } = store.close();

  const makespanMs = agenda.now - START_MS;
  // A failing host counts for its mean share of successes, so a lucky run may end before the bound.
  const capacityMs = meter.boundMs ?? (makespanMs * sum(workMs)) / meter.offeredMs;
  const chainMs = (store.queues.workflow?.chainMs ?? 0) / meter.topSpeed;
  const share =
    store.rivals.size > 0
      ? store.bag().computeMs / sum(store.bags, (bag) => bag.computeMs)
      : undefined;
  const figures = {
    makespan: makespanMs / 1000,
    lowerBound: Math.max(capacityMs, chainMs) / 1000,
    utilization: meter.busyMs / meter.presentMs,
    wastedWork: Math.max(0, 1 - sum(workMs) / (meter.workedMs * (share ?? 1))),
    wrongAccepted: wrong,
    attemptsPerTask: attempts / workMs.length,
    failedTasks: failedTasks(),
    cost: fromNanos(store.bag().spentNanos),
    ...(share !== undefined && {
      share,
      wastedOwnWork: Math.max(0, 1 - sum(workMs) / (meter.workedMs - meter.rivalsMs)),
    }),
    ...deadline?.(),
  };
  return { figures, spans: world.trace?.spans(store.bag().id, workMs) ?? [] };
}
