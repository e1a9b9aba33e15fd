import { isVerified, untriedTasks, waitingTasks } from '@tabgrid/core';
import { type Contender, tasksLeft } from '@tabgrid/scheduler';
import { index } from 'd3-array';
import { type SQL, sql } from 'drizzle-orm';
import { listOf } from '../../platform/database/bulk.ts';
import { type Db, rowsOf } from '../../platform/database/database.ts';
import { hostIsPresent } from '../../store/conditions.ts';
import type { BagRow } from '../../store/working-set.ts';

export type Votes = Pick<Contender, 'votesCast' | 'absentVotes'>;

const SAMPLED_TASKS = 16;

/**
 * For the head of one of a bag's queues, the mean results of a task: in all, and from absent owners.
 * An index has each queue in this order.
 */
function resultsAtHead(where: SQL): SQL {
  return sql`(select array[coalesce(avg(votes), 0), coalesce(avg(absent), 0)]::float8[]
    from (
      select index from tasks where bag_id = wanted.id and ${where}
      order by rank, turn limit ${SAMPLED_TASKS}
    ) as head, lateral (
      select count(*) as votes, count(*) filter (where not exists (
        select from hosts where hosts.owner_id = attempts.owner_id and ${hostIsPresent})) as absent
      from attempts
      where bag_id = wanted.id and task_index = head.index and state = 'finished' and not annulled
    ) as results)`;
}

/** By bag id, going by a sample of its unfinished tasks. */
export async function votesCast(db: Db, running: readonly BagRow[]): Promise<Map<number, Votes>> {
  const wanted = running.filter((bag) => isVerified(bag) && bag.tried > 0);
  if (wanted.length === 0) return new Map();
  const rows = await rowsOf<{ id: number; returned: number[]; running: number[] }>(
    db,
    sql`select id, ${resultsAtHead(sql`state = 'waiting' and state_since > 0`)} as returned,
        ${resultsAtHead(sql`state = 'running'`)} as running
      from unnest(${listOf(wanted.map(({ id }) => id))}::text::int[]) as wanted (id)`,
  );
  const headsOf = index(rows, ({ id }) => id);
  return new Map(
    wanted.map((bag) => {
      const { returned = [], running = [] } = headsOf.get(bag.id) ?? {};
      const mean = (at: number): number =>
        ((returned[at] ?? 0) * (waitingTasks(bag) - untriedTasks(bag)) +
          (running[at] ?? 0) * bag.running) /
        tasksLeft(bag);
      return [bag.id, { votesCast: mean(0), absentVotes: mean(1) }];
    }),
  );
}
