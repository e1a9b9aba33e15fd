import { and, gt } from 'drizzle-orm';
import { hosts } from '../database/schema.ts';
import type { Grid } from '../grid.ts';
import { hostIsPresent } from '../store/conditions.ts';
import { transact } from '../store/transact.ts';

/** After the clock steps back, a host that has gone would keep its tasks for the length of the step. */
export function rewindLeases(grid: Grid): Promise<void> {
  return transact(grid, async ({ tx, now, rules }) => {
    await tx
      .update(hosts)
      .set({ leaseUntil: now + rules.leaseMs, seenAt: now })
      .where(and(hostIsPresent, gt(hosts.seenAt, now)));
  });
}
