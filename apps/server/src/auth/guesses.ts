import { overLimit, Refusal } from '@tabgrid/core';
import type { Context, MiddlewareHandler } from 'hono';
import { rateLimiter } from 'hono-rate-limiter';
import type { Env } from '../http/env.ts';

const WINDOW_MINUTES = 15;

/** Counts the failed requests of each key. A request with no key tries no password. */
export function limitGuesses(
  name: 'wrongPasswordsPerAccount' | 'wrongPasswordsPerNetwork',
  keyOf: (c: Context<Env>) => Promise<string | undefined> | string | undefined,
): MiddlewareHandler<Env> {
  return rateLimiter<Env>({
    windowMs: WINDOW_MINUTES * 60_000,
    limit: (c) => c.var.grid.limits[name],
    skip: async (c) => (await keyOf(c)) === undefined,
    keyGenerator: async (c) => (await keyOf(c)) ?? '',
    skipSuccessfulRequests: true,
    handler: (c) => {
      const fault = overLimit('The number of wrong passwords', name, c.var.grid.limits[name]);
      throw new Refusal(`${fault}. Try again in ${WINDOW_MINUTES} minutes.`, 'too-many');
    },
  });
}
