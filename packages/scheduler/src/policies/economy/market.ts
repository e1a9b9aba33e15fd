// What the hosts present would charge for a bag's waiting tasks, and how soon they would end them.
// Tasks are taken as equal, which makes the cheapest way to meet a time exact and quick to find.
import {
  type Host,
  isProven,
  isTrustedFor,
  nanosFor,
  quorumOf,
  speedOf,
  unitMsLeft,
  workMs,
} from '@tabgrid/core';
import { max, sort, sum } from 'd3-array';
import type { Situation } from '../../policy.ts';

export interface Bid {
  readonly host: Host;
  /** For one run of one task. */
  readonly runMs: number;
  /** How many runs would settle a task, if every run were on a host like this one. */
  readonly runs: number;
  readonly taskNanos: number;
  /** How long until each of its cores is free. */
  readonly readyMs: readonly number[];
}

export interface Market {
  readonly tasks: number;
  /** The cheapest for a task first, and of those the fastest. */
  readonly bids: readonly Bid[];
}

export interface Hire {
  /** How many more attempts each hired host is to be given. */
  readonly shares: ReadonlyMap<Host, number>;
  readonly withinMs: number;
  readonly nanos: number;
}

const HALVINGS = 32;
/** Keeps a rounding error from losing a whole run. */
const SLACK = 1e-6;

export function marketOf({ ledger, bag, crowd }: Situation): Market {
  const unfinished = bag.total - bag.done - bag.failed;
  // At least one: even when every task is running, a second vote may still be needed.
  const tasks = Math.max(1, unfinished - bag.running);
  const cost = (bag.totalCost - bag.finishedCost) / unfinished;
  const taskMs = workMs({ ...bag, unitMs: unitMsLeft(bag) }, cost);
  const bids = crowd.map((host): Bid => {
    const proven = isProven(ledger.owner(host.ownerId), bag.errorTarget);
    const runs = isTrustedFor(host, bag) ? 1 : (quorumOf(bag) ?? (proven ? 1 : 2));
    const runMs = taskMs / speedOf(host);
    const readyMs = host.freeAt.map((free) => Math.max(0, free - ledger.now));
    // A run that fails is paid for too.
    const tries = 1 + host.failures / (host.results + 1);
    return { host, runMs, runs, readyMs, taskNanos: nanosFor(host.price, tries * runs * runMs) };
  });
  return {
    tasks,
    bids: sort(
      bids,
      (bid) => bid.taskNanos,
      (bid) => bid.runMs,
    ),
  };
}

/** The cheapest way to end every task within a time, if there is one. */
export function cheapestWithin({ tasks, bids }: Market, withinMs: number): Hire | undefined {
  const shares = new Map<Host, number>();
  let left = tasks;
  let nanos = 0;
  for (const { host, runMs, runs, readyMs, taskNanos } of bids) {
    const room = sum(readyMs, (ms) => Math.max(0, Math.floor((withinMs - ms) / runMs + SLACK)));
    const taken = Math.min(left, room / runs);
    if (taken > 0) shares.set(host, Math.ceil(taken * runs));
    nanos += taken * taskNanos;
    left -= taken;
    if (left < SLACK) return { shares, withinMs, nanos };
  }
  return undefined;
}

/** The soonest end that costs at most `nanos`, if there is one. More time never costs more. */
export function soonestFor(market: Market, nanos = Number.POSITIVE_INFINITY): Hire | undefined {
  const [cheapest] = market.bids;
  if (!cheapest) return undefined;
  const affordable = (withinMs: number): Hire | undefined => {
    const hire = cheapestWithin(market, withinMs);
    return hire && hire.nanos <= nanos ? hire : undefined;
  };
  const aloneMs = (max(cheapest.readyMs) ?? 0) + market.tasks * cheapest.runs * cheapest.runMs;
  let best = affordable(aloneMs);
  let tooSoonMs = 0;
  for (let i = 0; best && i < HALVINGS; i++) {
    const tryMs = (tooSoonMs + best.withinMs) / 2;
    const sooner = affordable(tryMs);
    if (sooner) best = sooner;
    else tooSoonMs = tryMs;
  }
  return best;
}

/** Hires these bids with no time limit, so each host takes as many tasks as it asks for. */
export function openHire({ tasks }: Market, bids: readonly Bid[]): Hire {
  return {
    shares: new Map(bids.map(({ host }) => [host, Number.POSITIVE_INFINITY])),
    withinMs: Number.POSITIVE_INFINITY,
    nanos: tasks * (max(bids, (bid) => bid.taskNanos) ?? 0),
  };
}
