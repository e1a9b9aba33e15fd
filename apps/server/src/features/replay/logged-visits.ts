// Visits as the server's history has them, with the hosts that were present and got no work.
import { isTrustedFor, type Rules, suits } from '@tabgrid/core';
import { sum } from 'd3-array';
import { type SQL, sql } from 'drizzle-orm';
import { isAnyOf } from '../../platform/database/bulk.ts';
import { type Db, rowsOf } from '../../platform/database/database.ts';
import { hostIsForgotten } from '../../store/forgotten.ts';
import { type Facts, hostFacts } from '../../store/history.ts';
import { hosts } from '../../store/schema/schema.ts';
import type { BagRow, HostRow } from '../../store/working-set.ts';
import { FOR_EVER, type Run, readTimelines, type Timeline } from './timelines.ts';
import { MAX_VISITS, type Visit } from './visit.ts';

const hostIsUnlogged = sql`(${hosts.guest} or ${hostIsForgotten})`;
/** A host that changed more often is read from its attempts, so that no host can swell a scenario. */
const MAX_TURNS = MAX_VISITS / 2;

/** `counts` has, by the id of each host in a sample of those present, the hosts that it stands for. */
async function sampleHosts(
  db: Db,
  { start, end }: Run,
): Promise<{ counts: Map<number, number>; restless: number[] }> {
  const later = sql`from history where subject = 'host' and subject_id = hosts.id and until > ${start}`;
  const present = await rowsOf<{ id: number; referee: boolean; turns: number }>(
    db,
    sql`select id, referee, turns
    from hosts, lateral (select count(*)::int as turns ${later} and until < ${end}) as counted
    where seen_at >= ${start} and not ${hostIsUnlogged} and (turns > 0 or coalesce(
      (select facts is not null ${later} order by until limit 1), lease_until is not null))
    order by id`,
  );
  const crowd = present.filter(({ referee, turns }) => !referee && turns <= MAX_TURNS);
  const stride = Math.ceil(sum(crowd, ({ turns }) => Math.max(1, turns / 2)) / MAX_VISITS);
  const counts = new Map(present.filter(({ referee }) => referee).map(({ id }) => [id, 1]));
  for (const [at, { id }] of crowd.entries())
    if (at % stride === 0) counts.set(id, Math.min(stride, crowd.length - at));
  const restless = present.filter(({ referee, turns }) => !referee && turns > MAX_TURNS);
  return { counts, restless: restless.map(({ id }) => id) };
}

/** A lease runs out some time after its host has gone. */
function departureOf(
  { seenAt, leaseUntil, leaving }: NonNullable<Facts['host']>,
  noticedAt: number,
  { graceMs }: Rules,
): { leftAt: number; silent: boolean } {
  if (leaving) return { leftAt: Math.max(seenAt, leaseUntil - graceMs), silent: false };
  const silent = leaseUntil <= noticedAt;
  return { leftAt: silent ? seenAt : noticedAt, silent };
}

function visitsIn(
  timeline: Timeline<'host'>,
  { host, count }: { host: HostRow; count: number },
  { bag, run, rules }: { bag: BagRow; run: Run; rules: Rules },
): Visit[] {
  // A bag is shown to be unrepeatable only as it runs, and until then any host may have it.
  const needs = { ...bag, unrepeatable: null };
  const serves = (facts?: Facts['host']): boolean =>
    !!facts && suits({ ...facts, guest: false }, needs);
  const visits: Visit[] = [];
  for (const [i, { until, facts }] of timeline.entries()) {
    if (!facts || !serves(facts)) continue;
    const { cores, price, benchmark } = facts;
    const before = timeline[i - 1];
    const terms = {
      at: before?.until ?? run.start,
      cores,
      price,
      trusted: isTrustedFor(facts, bag),
    };
    if (serves(before?.facts)) visits.at(-1)?.terms.push(terms);
    else visits.push({ host, count, benchmark, terms: [terms], silent: false });

    if (until === FOR_EVER || serves(timeline[i + 1]?.facts)) continue;
    const departure = departureOf(facts, until, rules);
    if (departure.leftAt + rules.heartbeatMs < run.end)
      Object.assign(visits.at(-1) as Visit, departure);
  }
  return visits;
}

/** `others` selects the hosts whose visits must be read from their attempts. */
export async function readLoggedVisits(
  db: Db,
  bag: BagRow,
  run: Run,
  rules: Rules,
): Promise<{ visits: Visit[]; others: SQL }> {
  const { counts, restless } = await sampleHosts(db, run);
  const sample = await db
    .select()
    .from(hosts)
    .where(isAnyOf(hosts.id, counts.keys()))
    .orderBy(hosts.id);
  const timelineOf = await readTimelines(db, 'host', sample, run, (host) => [
    { until: FOR_EVER, facts: hostFacts(host) },
  ]);
  const visits = sample.flatMap((host) =>
    visitsIn(timelineOf(host), { host, count: counts.get(host.id) ?? 1 }, { bag, run, rules }),
  );
  return { visits, others: sql`(${hostIsUnlogged} or ${isAnyOf(hosts.id, restless)})` };
}
