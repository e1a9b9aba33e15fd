// Each visit becomes a group of hosts in the scenario.
import { VISITORS } from '@tabgrid/core';
import type { ScenarioFile } from '@tabgrid/simulator';
import { greatest, groups, sort } from 'd3-array';
import { isAnyOf } from '../../platform/database/bulk.ts';
import type { Db } from '../../platform/database/database.ts';
import { type Facts, ownerFacts } from '../../store/history.ts';
import { owners } from '../../store/schema/schema.ts';
import { readConduct } from './conduct.ts';
import { FOR_EVER, factsAt, type Run, readTimelines } from './timelines.ts';
import { changesIn, rounded, secondsOf } from './units.ts';
import type { Visit } from './visit.ts';

/** Numbers the keys that occur more than once. A scenario gives away no id and no address. */
function namesOfShared<Key>(keys: readonly Key[], noun: string): Map<Key, string> {
  const shared = groups(keys, (key) => key).filter(([, alike]) => alike.length > 1);
  return new Map(shared.map(([key], at) => [key, `${noun} ${at + 1}`]));
}

/** By owner id, what each had earned when the run began. Newcomers are left out. */
async function readReputations(
  db: Db,
  ownerIds: readonly number[],
  { start }: Run,
): Promise<Map<number, Facts['owner']>> {
  const records = await db.select().from(owners).where(isAnyOf(owners.id, ownerIds));
  const timelineOf = await readTimelines(db, 'owner', records, { start, end: start }, (owner) => [
    { until: FOR_EVER, facts: ownerFacts(owner) },
  ]);
  const earned = records.map((owner) => [owner.id, factsAt(timelineOf(owner), start)] as const);
  return new Map(earned.filter(([, { passes, strikes }]) => passes + strikes > 0));
}

export async function crowdOf(
  db: Db,
  bag: { id: number; hasHistory: boolean },
  visits: readonly Visit[],
  { run, speedOf }: { run: Run; speedOf: (visit: Visit) => number },
): Promise<Pick<ScenarioFile, 'hosts' | 'pools'>> {
  const conduct = await readConduct(db, bag.id, new Set(visits.map(({ host }) => host.id)));
  const ownerIds = visits.map(({ host }) => host.ownerId);
  const reputations = await readReputations(db, bag.hasHistory ? ownerIds : [], run);
  const ownerNames = namesOfShared(ownerIds, 'owner');
  const networkOf = ({ host }: Visit): string => conduct.get(host.id)?.network ?? host.network;
  const networkNames = namesOfShared(visits.map(networkOf), 'network');
  const prices = sort(new Set(visits.flatMap(({ terms }) => terms.map(({ price }) => price))));
  const pools = new Map(prices.filter(Boolean).map((price, at) => [price, `paid-${at + 1}`]));

  // The last useful host stays on, so that a slower policy can finish.
  const useful = visits.filter(({ host }) => {
    const { results = 0, wrong = 0 } = conduct.get(host.id) ?? {};
    return results > wrong && !host.referee;
  });
  const last = greatest(useful.toReversed(), ({ leftAt }) => leftAt ?? FOR_EVER);

  const hosts = visits.map((visit) => {
    const { host, count, terms, silent } = visit;
    const { results = 0, wrong = 0, errors = 0 } = conduct.get(host.id) ?? {};
    const leftAt = visit === last ? undefined : visit.leftAt;
    const steps = terms.map(({ at, cores, trusted, price }) => ({
      at: secondsOf(Math.max(0, at - run.start)),
      cores,
      trusted,
      pool: pools.get(price) ?? VISITORS,
    }));
    const { at: arrives, ...first } = steps[0] as (typeof steps)[number];
    return {
      count,
      ...first,
      speed: rounded(speedOf(visit)),
      arrives,
      stay: leftAt === undefined ? undefined : secondsOf(Math.max(0, leftAt - terms[0].at)),
      silent: Number(silent),
      fails: rounded(errors / Math.max(1, errors + results)),
      lies: rounded(Math.min(1, wrong / Math.max(1, results))),
      referee: host.referee || undefined,
      owner: ownerNames.get(host.ownerId),
      network: networkNames.get(networkOf(visit)),
      reputation: reputations.get(host.ownerId),
      changes: changesIn(steps),
    };
  });
  return { hosts, pools: Object.fromEntries([...pools].map(([price, name]) => [name, { price }])) };
}
