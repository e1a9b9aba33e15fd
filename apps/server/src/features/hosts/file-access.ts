import { Refusal } from '@tabgrid/core';
import { and, eq, inArray, sql } from 'drizzle-orm';
import { union } from 'drizzle-orm/pg-core';
import type { Backend } from '../../store/backend.ts';
import { attemptIsLeased } from '../../store/conditions.ts';
import { attempts, bags, queues, tasks } from '../../store/schema/schema.ts';

/** A host may fetch the files of the tasks that it holds, and of their bags, and no others. */
export async function checkFileAccess(
  { db }: Backend,
  hostId: number,
  hash: string,
): Promise<void> {
  const isHeld = and(attemptIsLeased, eq(attempts.hostId, hostId));
  const heldBags = union(
    db.select({ id: attempts.bagId }).from(attempts).where(isHeld),
    db.select({ id: queues.bagId }).from(queues).where(eq(queues.hostId, hostId)),
  );
  const rows = await db
    .select({ appHash: bags.appHash, files: bags.files })
    .from(bags)
    .where(inArray(bags.id, heldBags));
  if (rows.some((bag) => bag.appHash === hash || bag.files.some((file) => file.hash === hash))) {
    return;
  }
  // In a name the quotes would be escaped, so only a hash can match.
  const own = await db
    .select({ index: tasks.index })
    .from(attempts)
    .innerJoin(tasks, and(eq(tasks.bagId, attempts.bagId), eq(tasks.index, attempts.taskIndex)))
    .where(and(isHeld, sql`strpos(${tasks.files}, ${`"hash":"${hash}"`}) > 0`))
    .limit(1);
  if (own.length === 0) {
    throw new Refusal('None of the tasks that this host holds uses that file.', 'not-found');
  }
}
