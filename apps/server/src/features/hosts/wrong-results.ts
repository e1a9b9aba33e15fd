import { Refusal, type WrongResult } from '@tabgrid/core';
import { and, desc, eq, inArray, sql } from 'drizzle-orm';
import type { Backend } from '../../store/backend.ts';
import { bagIsLoaded } from '../../store/conditions.ts';
import { attempts, bags, hosts } from '../../store/schema/schema.ts';

/** The newest first. A record is its owner's, so the list covers the host's linked devices too. */
export async function listWrongResults(
  { db }: Backend,
  projectId: number,
  { id, limit }: { id: number; limit: number },
): Promise<WrongResult[]> {
  const [host] = await db.select({ ownerId: hosts.ownerId }).from(hosts).where(eq(hosts.id, id));
  if (!host) throw new Refusal(`There is no host ${id}.`, 'not-found');
  const linked = db.select({ id: hosts.id }).from(hosts).where(eq(hosts.ownerId, host.ownerId));
  return db
    .select({
      bagId: bags.id,
      bagName: bags.name,
      index: attempts.taskIndex,
      hostId: attempts.hostId,
      verdict: sql<WrongResult['verdict']>`${attempts.verdict}`,
    })
    .from(attempts)
    .innerJoin(bags, eq(bags.id, attempts.bagId))
    .where(
      and(
        inArray(attempts.hostId, linked),
        sql`${attempts.verdict} in ('wrong', 'outvoted')`,
        eq(bags.projectId, projectId),
        bagIsLoaded,
      ),
    )
    .orderBy(desc(attempts.endedAt), desc(bags.id), desc(attempts.taskIndex))
    .limit(limit);
}
