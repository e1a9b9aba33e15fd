import { forRows } from '../../platform/database/given.ts';
import type { tallies } from '../schema/schema.ts';

/** Syncs send this after their bags' rows, whose locks keep two of them from crossing here. */
export const addToTallies = forRows<typeof tallies.$inferSelect>(
  (given) => `
  insert into tallies (bag_id, axis, start, done, failed, cost)
  select * from ${given('bag_id int, axis text, start int, done int, failed int, cost float8')}
  on conflict (bag_id, axis, start) do update set
    done = tallies.done + excluded.done,
    failed = tallies.failed + excluded.failed,
    cost = tallies.cost + excluded.cost`,
);
