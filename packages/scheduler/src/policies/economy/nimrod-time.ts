// Nimrod/G's time minimisation (the desktop grid survey): finish as soon as the budget allows. The
// survey gives only the aim. Our method finds the earliest end for which the cheapest hire is
// within the budget.
import { isTrustedFor, isVerified } from '@tabgrid/core';
import type { Policy, Situation } from '../../policy.ts';
import { broker } from './broker.ts';
import { cheapestHosts, moneyLeftNanos } from './limits.ts';
import { type Hire, type Market, soonestFor } from './market.ts';

export function hireForTime(market: Market, at: Situation): Hire {
  return soonestFor(market, moneyLeftNanos(at)) ?? cheapestHosts(market);
}

export const nimrodTime: Policy = broker({
  name: 'nimrod-time',
  summary: 'Hires the paid hosts that end the bag soonest within its budget: for work in a hurry.',
  hire: hireForTime,
  // Money left at the bag's end buys speed copies, unless a second vote may still need it.
  paysForCopies: (host, { bag }) =>
    bag.running + bag.done + bag.failed === bag.total &&
    (isTrustedFor(host, bag) || !isVerified(bag)),
});
