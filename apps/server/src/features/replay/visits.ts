// The server keeps no log of presence, so visits are read from the bag's attempts.
import { eq, type SQL, sql } from 'drizzle-orm';
import type { Db } from '../../platform/database/database.ts';
import { hosts } from '../../store/schema/schema.ts';

export const MAX_VISITS = 1_000;

export interface Visit {
  host: typeof hosts.$inferSelect;
  /** Its first lease, and the last sign of work. */
  from: number;
  activeAt: number;
  /** When the server took back all that the host held, if the visit ended so. */
  brokenAt: number | null;
  computeMs: number;
  results: number;
  wrong: number;
  errors: number;
  /** All the bag's visits, of which at most `MAX_VISITS` are returned. */
  total: number;
}

function number(expression: SQL, name: string): SQL.Aliased<number> {
  return expression.mapWith(Number).as(name);
}

/** In order of arrival. A visit ends when nothing outlasts an attempt that was lost or released. */
export function readVisits(db: Db, bagId: number, now: number): Promise<Visit[]> {
  const numbered = sql`(
    with spans as (
      select host_id, leased_at, state, verdict, compute_ms,
        coalesce(ended_at, ${now}) as end_at,
        state in ('lost', 'released') as broken,
        case when state = 'lost' then greatest(leased_at, advanced_at, started_at + compute_ms)
          else coalesce(ended_at, ${now}) end as active_at,
        -- An error on a task that failed everywhere is the app's.
        state = 'error' and task_index not in (
          select index from tasks where bag_id = ${bagId} and state = 'failed'
        ) as erred
      from attempts where bag_id = ${bagId}
    ), marked as (
      select *, max(end_at) filter (where broken) over earlier = max(end_at) over earlier
        and max(end_at) over earlier < leased_at as opens
      from spans
      window earlier as (
        partition by host_id order by leased_at rows between unbounded preceding and 1 preceding
      )
    )
    select *, count(*) filter (where opens) over (partition by host_id order by leased_at) as visit
    from marked
  ) numbered`;

  const visits = db
    .select({
      hostId: number(sql`host_id`, 'visitor'),
      from: number(sql`min(leased_at)`, 'from_at'),
      activeAt: number(sql`max(active_at)`, 'active_at'),
      brokenAt: number(
        sql`case when max(end_at) filter (where broken) = max(end_at) then max(end_at) end`,
        'broken_at',
      ),
      computeMs: number(sql`sum(compute_ms)`, 'compute_ms'),
      results: number(sql`count(*) filter (where state = 'finished')`, 'visit_results'),
      wrong: number(sql`count(*) filter (where verdict = 'wrong')`, 'wrong'),
      errors: number(sql`count(*) filter (where erred)`, 'errors'),
      total: number(sql`count(*) over ()`, 'total'),
      place: number(sql`row_number() over (order by min(leased_at), host_id) - 1`, 'place'),
    })
    .from(numbered)
    .groupBy(sql`host_id, visit`)
    .as('visits');

  const { from, activeAt, brokenAt, computeMs, results, wrong, errors, total, place } = visits;
  return db
    .select({ host: hosts, from, activeAt, brokenAt, computeMs, results, wrong, errors, total })
    .from(visits)
    .innerJoin(hosts, eq(hosts.id, visits.hostId))
    .where(sql`${place} % ceil(${total}::numeric / ${MAX_VISITS}) = 0`)
    .orderBy(place);
}
