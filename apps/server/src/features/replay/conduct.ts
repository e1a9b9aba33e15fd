// What each host made of the bag's tasks.
import { and, eq, type SQL, sql } from 'drizzle-orm';
import { isAnyOf } from '../../platform/database/bulk.ts';
import type { Db } from '../../platform/database/database.ts';
import { attempts } from '../../store/schema/schema.ts';

export interface Conduct {
  results: number;
  wrong: number;
  errors: number;
  network: string;
}

const counted = (condition: SQL): SQL<number> =>
  sql`count(*) filter (where ${condition})`.mapWith(Number);

/** By host id, for the hosts that had an attempt. */
export async function readConduct(
  db: Db,
  bagId: number,
  hostIds: Iterable<number>,
): Promise<Map<number, Conduct>> {
  const rows = await db
    .select({
      hostId: attempts.hostId,
      results: counted(sql`state = 'finished'`),
      wrong: counted(sql`verdict = 'wrong'`),
      // An error on a task that failed everywhere is the app's.
      errors: counted(sql`state = 'error' and task_index not in (
        select index from tasks where bag_id = ${bagId} and state = 'failed')`),
      network: sql<string>`max(network)`,
    })
    .from(attempts)
    .where(and(eq(attempts.bagId, bagId), isAnyOf(attempts.hostId, hostIds)))
    .groupBy(attempts.hostId);
  return new Map(rows.map(({ hostId, ...conduct }) => [hostId, conduct]));
}
