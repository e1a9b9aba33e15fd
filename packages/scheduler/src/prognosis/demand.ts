// What one bag asks of the hosts that are present, and which of them it can use.
import {
  availableNanos,
  type Bag,
  type Host,
  isTrustedFor,
  type Ledger,
  nanosFor,
  neededAheadMs,
  quorumOf,
  speedOf,
  suits,
  unitMsLeft,
  waitingTasks,
} from '@tabgrid/core';
import { max, sum } from 'd3-array';
import type { Claimant } from './allot.ts';
import { checkingOf } from './checking.ts';

/** Hosts that suit the same bags, at the same price. */
export interface Supply
  extends Pick<Host, 'guest' | 'trusted' | 'trustedIn' | 'abilities' | 'price'> {
  readonly cores: number;
  /** Summed over the cores. */
  readonly speed: number;
  /** Some of the hosts. The ledger has their owners. */
  readonly sample: readonly Host[];
}

export interface Means {
  readonly ledger: Ledger;
  readonly supplies: readonly Supply[];
  /** Summed over the referee's cores. */
  readonly refereeSpeed: number;
}

/** A running bag, with what its record does not say. */
export interface Contender {
  readonly bag: Bag;
  readonly projectTickets: number;
  /** The mean number of results that its unfinished tasks have: in all, and from owners who have left. */
  readonly votesCast: number;
  readonly absentVotes: number;
  /** The cost that is left of a workflow's longest chain, and of the bag's longest task. */
  readonly chainCost: number;
  readonly longestCost: number;
  /** Its tasks and attempts on cores, the cost that they have reported done, and their time so far. */
  readonly underway?: { tasks: number; attempts: number; cost: number; computeMs: number };
  /** The cost that has lately ended each second. */
  readonly pace?: number;
}

export interface Demand extends Claimant {
  readonly bag: Bag;
  /** For each kind of host, the runs that settle a task there. */
  readonly runsOfKind: readonly number[];
  /** Their mean, over the hosts that the bag can use. */
  readonly runs: number;
  /** The time that one run of all that is left takes at speed 1. Infinite until a task is timed. */
  readonly workMs: number;
  /** No share of the cores ends it sooner than its longest task or its weaker voters allow. */
  readonly leastMs: number;
  /** How long its running tasks keep `heldCores`. */
  readonly heldMs: number;
  readonly moneyNanos: number;
  /** The part of a core's time that goes on computing. */
  readonly efficiency: number;
  /** Nobody present can cast its last votes, so it takes cores and still does not end. */
  readonly lacksVoters: boolean;
  /** The same would hold if its money ran out. */
  readonly lacksFreeVoters: boolean;
}

/** A task that reports no progress and runs past its time is taken to be this far along. */
const NEARLY_DONE = 0.9;

export const tasksLeft = (bag: Bag): number => Math.max(1, bag.total - bag.done - bag.failed);

/** The mean time of an unfinished task at speed 1, or null until a task is timed. */
export function meanTaskMs(bag: Bag): number | null {
  const unitMs = unitMsLeft(bag);
  return unitMs === null ? null : (unitMs * (bag.totalCost - bag.finishedCost)) / tasksLeft(bag);
}

function canPay({ ledger }: Means, bag: Bag, { price, cores, speed }: Supply): boolean {
  if (price === 0 || bag.reservedNanos > 0) return true;
  const neededMs = neededAheadMs(ledger, bag, ((meanTaskMs(bag) ?? 0) * cores) / speed);
  return nanosFor(price, neededMs) <= availableNanos(bag);
}

/** The kinds that may run the bag's tasks, and that it can pay. */
export function usableBy(means: Means, bag: Bag): Supply[] {
  return means.supplies.filter(
    (each) => each.cores > 0 && suits(each, bag) && canPay(means, bag, each),
  );
}

/** The work that the tasks on cores have done, as one run of each at speed 1. */
function underwayMs({ bag, underway }: Contender, taskMs: number, coreSpeed: number): number {
  if (!underway) return 0;
  const { tasks, attempts, cost, computeMs } = underway;
  const byTimeMs = tasks * Math.min((computeMs / attempts) * coreSpeed, NEARLY_DONE * taskMs);
  return Math.max(cost * (unitMsLeft(bag) ?? 0), byTimeMs);
}

export function demandOf(means: Means, contender: Contender): Demand {
  const { bag, projectTickets, votesCast, chainCost, longestCost, underway } = contender;
  const usable = usableBy(means, bag);
  const checking = checkingOf(means.ledger, contender, usable);
  const { useful, volunteerRuns, refereeRuns, lacksVoters, mostSpeed } = checking;
  const free = usable.filter(({ price }) => price === 0);
  const mayGoBroke = bag.budgetNanos !== null && free.length < usable.length;
  const runsOn = (supply: Supply): number => (isTrustedFor(supply, bag) ? 1 : volunteerRuns);
  const speed = sum(useful, (each) => each.speed);
  const coreSpeed = speed / sum(useful, (each) => each.cores) || 1;
  const runs = speed / sum(useful, (each) => each.speed / runsOn(each)) || (quorumOf(bag) ?? 2);
  const runsLeft = Math.max(lacksVoters ? 0 : 1, runs - votesCast);
  const { tasks = 0, attempts = 0, computeMs = 0 } = underway ?? {};
  const samples = useful.flatMap(({ sample }) => sample);
  const demand = {
    bag,
    projectId: bag.projectId,
    projectTickets,
    tickets: bag.tickets,
    mostCores: runsLeft * tasksLeft(bag),
    mostOfKind: means.supplies.map((each) => (useful.includes(each) ? each.cores : 0)),
    heldCores: attempts,
    runsOfKind: means.supplies.map(runsOn),
    runs,
    moneyNanos: availableNanos(bag) + bag.reservedNanos,
    leastMs: (longestCost * (unitMsLeft(bag) ?? 0)) / (max(samples, speedOf) ?? coreSpeed),
    efficiency: 1,
    lacksVoters,
    lacksFreeVoters: mayGoBroke && checkingOf(means.ledger, contender, free).lacksVoters,
  };
  const taskMs = meanTaskMs(bag);
  // A task of unknown length is expected to run as long again as it has so far.
  if (taskMs === null) {
    return { ...demand, workMs: Number.POSITIVE_INFINITY, heldMs: computeMs / attempts || 0 };
  }

  const doneMs = underwayMs(contender, taskMs, coreSpeed);
  const sideBySide = Math.min(runsLeft, attempts / tasks || 0);
  const runMs = Math.max(0, runsLeft * tasksLeft(bag) * taskMs - sideBySide * doneMs);
  const chainMs = Math.max(chainCost * (unitMsLeft(bag) ?? 0), waitingTasks(bag) > 0 ? taskMs : 0);
  const limits = [
    demand.mostCores,
    chainMs > 0 ? runMs / chainMs : demand.mostCores,
    // Where the referee must check the volunteers, they get no further than it does.
    refereeRuns > 0 ? (runsLeft * means.refereeSpeed) / refereeRuns / coreSpeed : demand.mostCores,
  ];
  return {
    ...demand,
    mostCores: Math.min(...limits),
    workMs: runMs / runs,
    leastMs: Math.max(demand.leastMs, (tasksLeft(bag) * taskMs - doneMs) / mostSpeed),
    heldMs: tasks > 0 ? Math.max(0, taskMs - doneMs / tasks) / coreSpeed : 0,
  };
}
