import type { Refusal } from '@tabgrid/core';
import type { Context, Next } from 'hono';
import { addToCount, type Counter } from '../../store/rate-counts.ts';
import type { Env } from './env.ts';

export interface RateLimit extends Counter {
  limit: number;
  counted: 'all' | 'failed';
  refusal: Refusal;
}

/** A request counts before it runs, so that many sent at once cannot all pass. */
export async function limitRate(c: Context<Env>, next: Next, rate: RateLimit): Promise<void> {
  const { key, windowMs, limit, counted, refusal } = rate;
  const { total, resetsInMs } = await addToCount(c.var.backend, { key, windowMs, amount: 1 });
  if (total > limit) {
    c.header('Retry-After', String(Math.ceil(resetsInMs / 1000)));
    throw refusal;
  }
  await next();
  if (counted === 'failed' && c.res.status < 400) {
    await addToCount(c.var.backend, { key, windowMs, amount: -1 });
  }
}
