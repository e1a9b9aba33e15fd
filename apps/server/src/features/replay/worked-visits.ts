// Visits as a bag's attempts show them, for hosts and bags of which the server has no history.
import { MAX_CORES, type Rules } from '@tabgrid/core';
import { eq, type SQL, sql } from 'drizzle-orm';
import type { Db } from '../../platform/database/database.ts';
import { hosts } from '../../store/schema/schema.ts';
import type { HostRow } from '../../store/working-set.ts';
import { MAX_VISITS, type Visit } from './visit.ts';

interface Spell {
  host: HostRow;
  /** Its first lease, and the last sign of work. */
  from: number;
  activeAt: number;
  /** When the server took back all that the host held, if the visit ended so. */
  brokenAt: number | null;
  computeMs: number;
  price: number;
  /** Its attempts that cast a trusted vote. */
  trustedVotes: number;
  /** All the visits, of which at most `MAX_VISITS` are read. */
  total: number;
}

function number(expression: SQL, name: string): SQL.Aliased<number> {
  return expression.mapWith(Number).as(name);
}

/** In order of arrival. A visit ends when nothing outlasts an attempt that was lost or released. */
function readSpells(db: Db, bagId: number, now: number, which: SQL): Promise<Spell[]> {
  const numbered = sql`(
    with spans as (
      select host_id, leased_at, compute_ms,
        coalesce(ended_at, ${now}) as end_at,
        state in ('lost', 'released') as broken,
        case when state = 'lost' then greatest(leased_at, advanced_at, started_at + compute_ms)
          else coalesce(ended_at, ${now}) end as active_at,
        coalesce((bill::json ->> 'price')::float8, 0) as billed,
        trusted or course::json ->> 'trusted' = 'true' as was_trusted
      from attempts where bag_id = ${bagId} and host_id in (select id from hosts where ${which})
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
      price: number(sql`max(billed)`, 'billed'),
      trustedVotes: number(
        sql`sum(count(*) filter (where was_trusted)) over (partition by host_id)`,
        'trusted_votes',
      ),
      total: number(sql`count(*) over ()`, 'total'),
      place: number(sql`row_number() over (order by min(leased_at), host_id) - 1`, 'place'),
    })
    .from(numbered)
    .groupBy(sql`host_id, visit`)
    .as('visits');

  const { from, activeAt, brokenAt, computeMs, price, trustedVotes, total, place } = visits;
  return db
    .select({ host: hosts, from, activeAt, brokenAt, computeMs, price, trustedVotes, total })
    .from(visits)
    .innerJoin(hosts, eq(hosts.id, visits.hostId))
    .where(sql`${place} % ceil(${total}::numeric / ${MAX_VISITS}) = 0`)
    .orderBy(place);
}

/** When the host left, or undefined if it was there at `end`. */
function departureOf(spell: Spell, end: number, rules: Rules): number | undefined {
  if (spell.brokenAt !== null) return spell.activeAt;
  const { leaseUntil, leaving, seenAt } = spell.host;
  const leftIdle = (leaseUntil === null || leaving) && seenAt + rules.heartbeatMs < end;
  return leftIdle ? Math.max(seenAt, spell.activeAt) : undefined;
}

/** A host that has stopped has no cores on record, but its work shows how many it kept busy. */
function coresOf({ host, from, activeAt, computeMs }: Spell): number {
  const busy = Math.ceil(computeMs / Math.max(1, activeAt - from) - 0.25);
  return Math.min(MAX_CORES, Math.max(1, host.cores, busy));
}

/** Trust and prices are those that the attempts record, whatever has changed since. */
export async function readWorkedVisits(
  db: Db,
  bagId: number,
  { end, rules, which = sql`true` }: { end: number; rules: Rules; which?: SQL },
): Promise<Visit[]> {
  const spells = await readSpells(db, bagId, end, which);
  return spells.map((spell, i) => {
    const { host, from, activeAt, brokenAt, price, trustedVotes, total } = spell;
    const stride = Math.ceil(total / MAX_VISITS);
    // A host that says goodbye loses its lease after the grace, and a silent one after the lease.
    const unnoticedMs = (brokenAt ?? activeAt) - activeAt;
    return {
      host,
      count: Math.min(stride, total - i * stride),
      benchmark: host.benchmark,
      terms: [{ at: from, cores: coresOf(spell), trusted: trustedVotes > 0, price }],
      leftAt: departureOf(spell, end, rules),
      silent: unnoticedMs > (rules.graceMs + rules.leaseMs) / 2,
      isInferred: true,
    };
  });
}
