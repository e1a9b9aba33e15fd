import { type LimitName, overLimit, Refusal } from '@tabgrid/core';
import type { MiddlewareHandler } from 'hono';
import { rateLimiter } from 'hono-rate-limiter';
import type { Env } from './env.ts';
import { networkOf } from './network.ts';

/** Limits the requests of each network, or only its failed ones. Each server needs its own. */
export function limitHourly(
  what: string,
  name: LimitName,
  counted: 'all' | 'failed' = 'all',
): MiddlewareHandler<Env> {
  return rateLimiter<Env>({
    windowMs: 3_600_000,
    limit: (c) => c.var.grid.limits[name],
    keyGenerator: networkOf,
    skipSuccessfulRequests: counted === 'failed',
    handler: (c) => {
      const fault = overLimit(
        `The number of ${what} on your network`,
        name,
        c.var.grid.limits[name],
      );
      throw new Refusal(fault, 'too-many');
    },
  });
}
