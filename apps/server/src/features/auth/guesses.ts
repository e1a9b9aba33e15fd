import { overLimit, Refusal } from '@tabgrid/core';
import type { Context, MiddlewareHandler } from 'hono';
import type { Env } from '../api/env.ts';
import { limitRate } from '../api/rate-limit.ts';

const WINDOW_MINUTES = 15;

/** Counts the failed requests of each key. A request with no key tries no password. */
export function limitGuesses(
  name: 'wrongPasswordsPerAccount' | 'wrongPasswordsPerNetwork',
  keyOf: (c: Context<Env>) => Promise<string | undefined> | string | undefined,
): MiddlewareHandler<Env> {
  return async (c, next) => {
    const key = await keyOf(c);
    if (key === undefined) return next();
    const limit = c.var.backend.limits[name];
    const fault = overLimit('The number of wrong passwords', name, limit);
    return limitRate(c, next, {
      key: `${name} ${key}`,
      windowMs: WINDOW_MINUTES * 60_000,
      limit,
      counted: 'failed',
      refusal: new Refusal(`${fault}. Try again in ${WINDOW_MINUTES} minutes.`, 'too-many'),
    });
  };
}
