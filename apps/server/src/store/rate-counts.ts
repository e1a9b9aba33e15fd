// Counts for the rate limits. They are in the database, so all processes share them and a restart
// clears none.
import { group, sum } from 'd3-array';
import { getTableName } from 'drizzle-orm';
import { RateLimiterPostgres } from 'rate-limiter-flexible';
import type { Db } from '../platform/database/database.ts';
import { runPrepared } from '../platform/database/driver.ts';
import { hashOf } from '../platform/secrets.ts';
import { batched } from './batched.ts';
import { rateCounts } from './schema/schema.ts';

export const HOUR_MS = 3_600_000;

export interface Counter {
  /** It is stored as a hash, since it may hold an address. */
  key: string;
  /** The count starts again this long after it began. */
  windowMs: number;
}

export interface Count {
  total: number;
  resetsInMs: number;
}

const limiters = new WeakMap<Db, RateLimiterPostgres>();

function limiterOf(db: Db): RateLimiterPostgres {
  const query = async ({ text, values }: { text: string; values: unknown[] }): Promise<object> => {
    const rows = await runPrepared(db, { sql: text, params: values });
    return { rows, rowCount: rows.length };
  };
  const limiter =
    limiters.get(db) ??
    new RateLimiterPostgres({
      storeClient: { query },
      storeType: 'client',
      tableName: getTableName(rateCounts),
      tableCreated: true,
      // Each call has its own window, and its caller knows the limit.
      points: 0,
      duration: 0,
    });
  limiters.set(db, limiter);
  return limiter;
}

type Addition = Counter & { amount: number };

/** A crowd on one network shares a row, so what arrives together is written together. */
export const addToCount = batched({
  async run({ db }, additions: readonly Addition[]): Promise<Count[]> {
    const counts = new Map<Addition, Count>();
    for (const [key, alike] of group(additions, (each) => each.key)) {
      const added = sum(alike, (each) => each.amount);
      const customDuration = (alike[0] as Addition).windowMs / 1000;
      const after = await limiterOf(db).penalty(hashOf(key), added, { customDuration });
      let total = after.consumedPoints - added;
      for (const each of alike) {
        total += each.amount;
        counts.set(each, { total, resetsInMs: after.msBeforeNext });
      }
    }
    return additions.map((each) => counts.get(each) as Count);
  },
});
