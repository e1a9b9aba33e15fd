import { and, desc, eq, gt, lt } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { isAnyOf } from '../../platform/database/bulk.ts';
import type { Db } from '../../platform/database/database.ts';
import { bagIsLoaded } from '../../store/conditions.ts';
import { bags } from '../../store/schema/schema.ts';
import type { BagRow } from '../../store/working-set.ts';

/** The project's latest earlier bag that timed the same app. */
export type Precedent = Pick<BagRow, 'id' | 'unitMs' | 'unitErrorMs'>;

/** By bag id, for the bags that have timed no task of their own. */
export async function precedentsOf(
  db: Db,
  running: readonly BagRow[],
): Promise<Map<number, Precedent>> {
  const untimed = running.filter((bag) => bag.unitMs === null);
  if (untimed.length === 0) return new Map();
  const later = alias(bags, 'later');
  const { id, unitMs, unitErrorMs } = bags;
  const rows = await db
    .selectDistinctOn([later.id], { laterId: later.id, precedent: { id, unitMs, unitErrorMs } })
    .from(later)
    .innerJoin(
      bags,
      and(eq(bags.projectId, later.projectId), eq(bags.appHash, later.appHash), lt(id, later.id)),
    )
    .where(
      and(
        isAnyOf(
          later.id,
          untimed.map((bag) => bag.id),
        ),
        bagIsLoaded,
        gt(bags.timedResults, 0),
      ),
    )
    .orderBy(later.id, desc(id));
  return new Map(rows.map(({ laterId, precedent }) => [laterId, precedent]));
}
