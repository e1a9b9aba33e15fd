// The ISS cost function (Gruber, Keller and others, on VIOLA) picks the pool with the least sum of
// two costs: the computing, and the scientist's wait. We add two rules. Free hosts work beside
// every pool, and the pool is chosen again at each sync, for the tasks that still wait.
import { fromNanos, HOUR_MS, Refusal } from '@tabgrid/core';
import { least, min } from 'd3-array';
import type { Policy, Situation } from '../../policy.ts';
import { readParameters } from '../parameters.ts';
import { broker } from './broker.ts';
import { cheapestHosts, moneyLeftNanos } from './limits.ts';
import { type Hire, type Market, soonestFor } from './market.ts';

/** What one of the scientist's working hours is worth, and how many a day has. */
export interface Wage {
  readonly hourly: number;
  readonly hoursADay: number;
}

export interface Quote {
  readonly pool: string;
  readonly computing: number;
  readonly waiting: number;
  readonly total: number;
  readonly hire: Hire;
}

/** The paper's engineer. */
export const DEFAULT_WAGE: Wage = { hourly: 200, hoursADay: 8 };
const MAX_HOURLY = 100_000;

function workingHours(timeMs: number, { hoursADay }: Wage): number {
  const hours = timeMs / HOUR_MS;
  return Math.floor(hours / 24) * hoursADay + Math.min(hours % 24, hoursADay);
}

/** Each pool's cost of the waiting tasks. As in the paper, the queue and the run count apart. */
export function quotePools(market: Market, wage: Wage): Quote[] {
  return [...new Set(market.bids.map(({ host }) => host.pool))].flatMap((pool) => {
    const bids = market.bids.filter(({ host }) => host.pool === pool || host.price === 0);
    const hire = soonestFor({ ...market, bids });
    if (!hire) return [];
    const queueMs = min(bids, (bid) => min(bid.readyMs)) ?? 0;
    const hours = workingHours(queueMs, wage) + workingHours(hire.withinMs - queueMs, wage);
    const [computing, waiting] = [fromNanos(hire.nanos), hours * wage.hourly];
    return { pool, computing, waiting, total: computing + waiting, hire };
  });
}

function costModelFor(name: string, wage: Wage): Policy {
  return broker({
    name,
    summary:
      'The pool whose price plus your wait costs least: cost-model:H,D for H an hour, D hours a day.',

    hire(market: Market, at: Situation) {
      const quotes = quotePools(market, wage).filter((q) => q.hire.nanos <= moneyLeftNanos(at));
      return least(quotes, (quote) => quote.total)?.hire ?? cheapestHosts(market);
    },

    withParameters(text) {
      const [hourly, hoursADay = DEFAULT_WAGE.hoursADay] =
        readParameters(text, 1) ?? readParameters(text, 2) ?? [];
      if (hourly === undefined || hourly > MAX_HOURLY || hoursADay < 1 || hoursADay > 24) {
        throw new Refusal(
          `"cost-model:${text}" is not a policy. Write cost-model:H or cost-model:H,D in whole numbers: ` +
            `an hour of waiting is worth H, up to ${MAX_HOURLY}, and a day has D working hours, from 1 to 24.`,
        );
      }
      return costModelFor(`cost-model:${hourly},${hoursADay}`, { hourly, hoursADay });
    },
  });
}

export const costModel: Policy = costModelFor('cost-model', DEFAULT_WAGE);
