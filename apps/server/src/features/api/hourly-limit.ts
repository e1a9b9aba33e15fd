import { type LimitName, overLimit, Refusal } from '@tabgrid/core';
import type { MiddlewareHandler } from 'hono';
import { HOUR_MS } from '../../store/rate-counts.ts';
import type { Env } from './env.ts';
import { networkOf } from './network.ts';
import { limitRate, type RateLimit } from './rate-limit.ts';

/** Limits the requests of each network, or only its failed ones. */
export function limitHourly(
  what: string,
  name: LimitName,
  counted: RateLimit['counted'] = 'all',
): MiddlewareHandler<Env> {
  return (c, next) => {
    const limit = c.var.backend.limits[name];
    const fault = overLimit(`The number of ${what} on your network`, name, limit);
    const refusal = new Refusal(fault, 'too-many');
    const key = `${name} ${networkOf(c)}`;
    return limitRate(c, next, { key, windowMs: HOUR_MS, limit, counted, refusal });
  };
}
