// Nimrod/G's cost minimisation (the desktop grid survey): the cheapest hosts that meet the deadline.
// Where none do within the budget, the bag ends as soon as the budget allows.
import type { Policy, Situation } from '../../policy.ts';
import { broker } from './broker.ts';
import { cheapestHosts, moneyLeftNanos, timeLeftMs } from './limits.ts';
import { cheapestWithin, type Hire, type Market } from './market.ts';
import { hireForTime } from './nimrod-time.ts';

export function hireForCost(market: Market, at: Situation): Hire {
  if (at.bag.deadlineAt === null) return cheapestHosts(market);
  const hire = cheapestWithin(market, timeLeftMs(at));
  return hire && hire.nanos <= moneyLeftNanos(at) ? hire : hireForTime(market, at);
}

export const nimrodCost: Policy = broker({
  name: 'nimrod-cost',
  summary: 'Hires the cheapest hosts that meet the deadline: for paying no more than is needed.',
  hire: hireForCost,
});
