// Nimrod/G with no minimisation (the desktop grid survey): merely within the deadline and the budget.
// Our reading: any host may work whose charge is within the money left for each task. When those
// would be late, it hires as nimrod-cost does.
import type { Policy } from '../../policy.ts';
import { broker } from './broker.ts';
import { moneyLeftNanos, timeLeftMs } from './limits.ts';
import { cheapestWithin, openHire } from './market.ts';
import { hireForCost } from './nimrod-cost.ts';

export const nimrodNone: Policy = broker({
  name: 'nimrod-none',
  summary: 'Hires any host that the budget for a task covers: for just keeping within both limits.',
  hire(market, at) {
    const allowedNanos = moneyLeftNanos(at) / market.tasks;
    const bids = market.bids.filter((bid) => bid.taskNanos <= allowedNanos);
    const withinMs = timeLeftMs(at);
    if (!cheapestWithin({ ...market, bids }, withinMs)) return hireForCost(market, at);
    return { ...openHire(market, bids), withinMs };
  },
});
