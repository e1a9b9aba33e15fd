// The money and the time that the economic policies plan with. Both keep a margin, since times are
// only estimates.
import { availableNanos, meanCost, noticeMs, workMs } from '@tabgrid/core';
import type { Situation } from '../../policy.ts';
import { type Hire, type Market, openHire } from './market.ts';

const PLANNED_SHARE = 0.9;
/** Speeds are not known well enough to tell apart hosts that are this close. */
const AS_CHEAP = 1.1;

export function moneyLeftNanos({ bag }: Situation): number {
  // Until a task has been timed, costs are guesses. With 0, the policy hires only the cheapest
  // hosts.
  if (bag.budgetNanos !== null && bag.unitMs === null) return 0;
  return PLANNED_SHARE * availableNanos(bag);
}

/** Half a task's time is kept in reserve, since the last tasks may run long. */
export function timeLeftMs({ ledger, bag }: Situation): number {
  if (bag.deadlineAt === null) return Number.POSITIVE_INFINITY;
  const spareMs = noticeMs(ledger) + workMs(bag, meanCost(bag)) / 2;
  return PLANNED_SHARE * (bag.deadlineAt - ledger.now) - spareMs;
}

/** Hires only the cheapest hosts, for a bag with no deadline or too little money to meet one. */
export function cheapestHosts(market: Market): Hire {
  const most = AS_CHEAP * (market.bids[0]?.taskNanos ?? 0);
  return openHire(
    market,
    market.bids.filter((bid) => bid.taskNanos <= most),
  );
}
