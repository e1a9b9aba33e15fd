// What the economic policies plan with. Both keep a margin, since times are only estimates.
import { availableNanos, meanCost, noticeMs, workMs } from '@tabgrid/core';
import type { Situation } from '../../policy.ts';
import { type Hire, type Market, openHire } from './market.ts';

const PLANNED_SHARE = 0.9;
/** Speeds are not known well enough to tell apart hosts that are this close. */
const AS_CHEAP = 1.1;

export function moneyLeftNanos({ bag }: Situation): number {
  // A guess at an untimed bag's cost is no reason to pay more than the least.
  if (bag.budgetNanos !== null && bag.unitMs === null) return 0;
  return PLANNED_SHARE * availableNanos(bag);
}

/** Half a task is kept back too, as the last ones may run long. */
export function timeLeftMs({ ledger, bag }: Situation): number {
  if (bag.deadlineAt === null) return Number.POSITIVE_INFINITY;
  const spareMs = noticeMs(ledger) + workMs(bag, meanCost(bag)) / 2;
  return PLANNED_SHARE * (bag.deadlineAt - ledger.now) - spareMs;
}

/** For when there is no hurry, or no money for one. */
export function cheapestHosts(market: Market): Hire {
  const most = AS_CHEAP * (market.bids[0]?.taskNanos ?? 0);
  return openHire(
    market,
    market.bids.filter((bid) => bid.taskNanos <= most),
  );
}
