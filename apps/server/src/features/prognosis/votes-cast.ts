import { isVerified, untriedTasks, waitingTasks } from '@tabgrid/core';
import { index } from 'd3-array';
import { type SQL, sql } from 'drizzle-orm';
import { type Db, rowsOf } from '../../platform/database/database.ts';
import type { BagRow } from '../../store/working-set.ts';

const SAMPLED_TASKS = 16;

/** The mean number of results at the head of one of a bag's queues. An index has each in this order. */
function resultsAtHead(where: SQL): SQL {
  return sql`(select coalesce(avg((
      select count(*) from attempts
      where bag_id = wanted.id and task_index = head.index and state = 'finished' and not annulled
    )), 0)::float8
    from (
      select index from tasks where bag_id = wanted.id and ${where}
      order by rank, turn limit ${SAMPLED_TASKS}
    ) as head)`;
}

/** By bag id: the mean number of results that its unfinished tasks have, going by a sample. */
export async function votesCast(db: Db, running: readonly BagRow[]): Promise<Map<number, number>> {
  const wanted = running.filter((bag) => isVerified(bag) && bag.tried > 0);
  if (wanted.length === 0) return new Map();
  const rows = await rowsOf<{ id: number; returned: number; running: number }>(
    db,
    sql`select id, ${resultsAtHead(sql`state = 'waiting' and state_since > 0`)} as returned,
        ${resultsAtHead(sql`state = 'running'`)} as running
      from unnest(${`{${wanted.map(({ id }) => id)}}`}::text::int[]) as wanted (id)`,
  );
  const headsOf = index(rows, ({ id }) => id);
  return new Map(
    wanted.map((bag) => {
      const { returned = 0, running = 0 } = headsOf.get(bag.id) ?? {};
      const cast = returned * (waitingTasks(bag) - untriedTasks(bag)) + running * bag.running;
      return [bag.id, cast / Math.max(1, bag.total - bag.done - bag.failed)];
    }),
  );
}
