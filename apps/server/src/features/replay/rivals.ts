// The other bags that ran on a replay's hosts, read from their attempts. None is named, since it may
// be another project's.
import { meanCost, waitingTasks, workMs } from '@tabgrid/core';
import { MAX_RIVALS, type ScenarioFile } from '@tabgrid/simulator';
import { rollup } from 'd3-array';
import { and, gt, isNull, lt, ne, or, type SQL, sql } from 'drizzle-orm';
import { isAnyOf, listOf } from '../../platform/database/bulk.ts';
import { type Db, rowsOf } from '../../platform/database/database.ts';
import { bags } from '../../store/schema/schema.ts';
import type { BagRow } from '../../store/working-set.ts';
import { readBagTerms } from './bag-terms.ts';
import type { Run } from './timelines.ts';
import { changesIn, rounded } from './units.ts';

/** A host of the replay, which may stand for several. */
export interface Worker {
  id: number;
  speed: number;
  count: number;
}

/** A rival's work is at speed 1. */
interface Load {
  id: number;
  duringMs: number;
  afterMs: number;
  taskMs: number | null;
  wasPaid: boolean;
  /** It still had work out when the run ended. */
  outlasts: boolean;
}

const LONGEST_TASK_SECONDS = 1e6;

/** The attempts of other bags that had not ended when the run began. */
function rivalAttempts(db: Db, bagId: number, { start, end }: Run): SQL {
  const isOpen = or(isNull(bags.finishedAt), gt(bags.finishedAt, start));
  const ids = db
    .select({ id: bags.id })
    .from(bags)
    .where(and(ne(bags.id, bagId), lt(bags.createdAt, end), isOpen));
  const began = sql`coalesce(started_at, ended_at - compute_ms, leased_at) as began_at`;
  // Each half has an index of its own.
  return sql`(
    select *, ${began} from attempts where bag_id in ${ids} and ended_at > ${start}
    union all select *, ${began} from attempts where bag_id in ${ids} and state = 'leased'
  ) as others`;
}

/** By host id, when each core came free that ran another bag's task at the start of the run. */
export async function readBusyCores(
  db: Db,
  bagId: number,
  run: Run,
): Promise<Map<number, number[]>> {
  const rows = await rowsOf<{ id: number; freeAt: number }>(
    db,
    sql`select host_id as id, coalesce(ended_at, ${run.end}) as "freeAt"
    from ${rivalAttempts(db, bagId, run)} where began_at < ${run.start} and compute_ms > 0`,
  );
  return rollup(
    rows,
    (own) => own.map(({ freeAt }) => freeAt),
    ({ id }) => id,
  );
}

/** The heaviest first. */
function readLoads(db: Db, bagId: number, run: Run, workers: readonly Worker[]): Promise<Load[]> {
  const column = (key: keyof Worker): string => listOf(workers.map((worker) => worker[key]));
  const workWhere = (condition: SQL): SQL =>
    sql`coalesce(sum(compute_ms * speed * copies) filter (where ${condition}), 0)`;
  const during = workWhere(sql`began_at >= ${run.start} and began_at < ${run.end}`);
  return rowsOf(
    db,
    sql`select bag_id as id, ${during} as "duringMs",
      ${workWhere(sql`began_at >= ${run.end}`)} as "afterMs",
      avg(compute_ms * speed) filter (where state = 'finished' and start is null) as "taskMs",
      bool_or(bill is not null) as "wasPaid",
      bool_or(leased_at <= ${run.end} and coalesce(ended_at, ${run.end}) >= ${run.end}) as outlasts
    from ${rivalAttempts(db, bagId, run)} join unnest(
      ${column('id')}::text::int[], ${column('speed')}::text::float8[], ${column('count')}::text::int[]
    ) as workers (host_id, speed, copies) using (host_id)
    group by bag_id having ${during} > 0 order by 2 desc, 1`,
  );
}

export async function readRivals(
  db: Db,
  own: BagRow,
  run: Run,
  workers: readonly Worker[],
): Promise<{ rivals: NonNullable<ScenarioFile['rivals']>; leftOut: number }> {
  const all = await readLoads(db, own.id, run, workers);
  const loads = new Map(all.slice(0, MAX_RIVALS).map((load) => [load.id, load]));
  const others = await db
    .select()
    .from(bags)
    .where(isAnyOf(bags.id, loads.keys()))
    .orderBy(bags.id);
  const termsOf = await readBagTerms(db, others, run);
  const projectIds = [...new Set(others.map(({ projectId }) => projectId))];

  const rivals = others.map((bag) => {
    const { duringMs, afterMs, wasPaid, outlasts, ...load } = loads.get(bag.id) as Load;
    const taskMs = Math.max(1, load.taskMs ?? workMs(bag, meanCost(bag)));
    // Copies and checks count as tasks. What it did later, it would have done beside a slower policy.
    const later = outlasts ? afterMs / taskMs + waitingTasks(bag) + bag.running : 0;
    const { steps } = termsOf(bag);
    const [{ at, paused, budget, tickets, projectTickets }] = steps;
    const opening = { ...steps[0], paused: false };
    return {
      taskSeconds: rounded(Math.min(LONGEST_TASK_SECONDS, taskMs / 1000)),
      tasks: Math.min(1e9, Math.max(1, Math.round(duringMs / taskMs + later))),
      arrives: paused ? undefined : at,
      tickets,
      projectTickets,
      otherProject:
        bag.projectId !== own.projectId && `project ${projectIds.indexOf(bag.projectId) + 1}`,
      budget: budget !== null && !wasPaid ? 0 : undefined,
      changes: changesIn([opening, ...steps].map(({ budget, ...step }) => step)),
    };
  });
  return { rivals, leftOut: all.length - loads.size };
}
