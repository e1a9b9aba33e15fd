import { index } from 'd3-array';
import { sql } from 'drizzle-orm';
import { rowsOf } from '../../platform/database/database.ts';
import type { Backend } from '../../store/backend.ts';
import { onCores } from '../../store/on-cores.ts';
import { tasks } from '../../store/schema/schema.ts';
import { sharedInCrowd } from './shared-readings.ts';

/** The tasks of one bag that are on a core. */
export interface Underway {
  /** In ascending order. */
  indexes: number[];
  /** The part of their cost that is already computed, going by each task's furthest attempt. */
  cost: number;
  /** Their attempts that have a core, and the time that those have had so far. */
  attempts: number;
  computeMs: number;
}

/** By bag id. One scan of the leased attempts serves every bag and every view. */
export const readUnderway = sharedInCrowd(
  async ({ db }: Backend): Promise<ReadonlyMap<number, Underway>> => {
    const rows = await rowsOf<Underway & { bagId: number }>(
      db,
      sql`select bag_id as "bagId", array_agg(task_index order by task_index) as indexes,
          sum(attempts)::int as attempts, sum(compute_ms)::float8 as "computeMs",
          coalesce(sum(progress * (
            select cost from ${tasks} where bag_id = furthest.bag_id and index = furthest.task_index
          )) filter (where progress > 0), 0) as cost
        from (
          select bag_id, task_index, max(progress) as progress, count(*) as attempts,
            sum(compute_ms) as compute_ms
          from ${onCores} group by 1, 2
        ) as furthest
        group by bag_id`,
    );
    return index(rows, (row) => row.bagId);
  },
);
