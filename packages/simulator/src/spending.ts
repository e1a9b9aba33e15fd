import {
  availableNanos,
  meanCost,
  nanosFor,
  noticeMs,
  Refusal,
  spendingOf,
  spendingText,
  workMs,
} from '@tabgrid/core';
import { min } from 'd3-array';
import { priceOf } from './scenario.ts';
import type { World } from './world.ts';

/** Speeds vary, so money for a few mean tasks may still not pay for the next one. */
const FEW_TASKS = 20;

/** Refuses a run that has stalled because no host is free and the money has run out. */
export function refuseIfBroke({ scenario, store }: World): void {
  const bag = store.bag();
  const seated = scenario.hosts.filter((group) => group.count > 0);
  const price = min(seated, (group) => priceOf(scenario, group)) ?? 0;
  const fewNanos = nanosFor(price, FEW_TASKS * workMs(bag, meanCost(bag)) + noticeMs(store));
  if (bag.running > 0 || availableNanos(bag) >= fewNanos) return;
  throw new Refusal(
    `The budget does not finish the bag: ${bag.done} of ${bag.total} tasks were done with ` +
      `${spendingText(spendingOf(bag))}. Raise the budget, or add hosts that are free.`,
  );
}
