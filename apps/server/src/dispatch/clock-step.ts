import { and, gt } from 'drizzle-orm';
import type { Backend } from '../store/backend.ts';
import { hostIsConnected } from '../store/conditions.ts';
import { hosts } from '../store/schema/schema.ts';
import { transact } from '../store/transact.ts';

/** After the clock steps back, a host that has gone would keep its tasks for the length of the step. */
export function rewindLeases(backend: Backend): Promise<void> {
  return transact(backend, async ({ tx, now, rules }) => {
    await tx
      .update(hosts)
      .set({ leaseUntil: now + rules.leaseMs, seenAt: now })
      .where(and(hostIsConnected, gt(hosts.seenAt, now)));
  });
}
