// What a transaction writes of hosts, owners, bags and projects while others run beside it. It has not
// locked most of those rows, so it may only make changes whose order does not matter. The statements in
// `sql/` say which those are. Any other change, such as a strike, makes the transaction run again alone.
import { fadedCredit, type Owner } from '@tabgrid/core';
import type { Query } from 'drizzle-orm';
import { MustRunAlone } from './locks.ts';
import { addToBags } from './sql/bags.ts';
import { saveHosts } from './sql/hosts.ts';
import { addToOwners } from './sql/owners.ts';
import { addToProjects } from './sql/projects.ts';
import type { Change } from './tracked.ts';
import type { BagRow, HostRow, ProjectRow } from './working-set.ts';

function insist(isMergeable: boolean): void {
  if (!isMergeable) throw new MustRunAlone();
}

/** For each field of the statement that holds a number, how much it has grown. */
function growthOf<Row extends { id: number }>(
  { record, stored, keys }: Change<Row>,
  written: ReadonlySet<string>,
): Partial<Row> {
  insist(keys.every((key) => written.has(key)));
  const growth: Record<string, number> = {};
  for (const key of written) {
    const value = record[key as keyof Row];
    if (typeof value === 'number') growth[key] = value - (stored[key] as number);
  }
  return { ...(growth as Partial<Row>), id: record.id };
}

export function mergingHosts(
  changes: readonly Change<HostRow>[],
  locked: ReadonlySet<number>,
): Query | undefined {
  return saveHosts(
    changes.map(({ record, keys }) => {
      insist(locked.has(record.id) && keys.every((key) => saveHosts.keys.has(key)));
      return keys.includes('cache') ? record : { ...record, cache: null };
    }),
  );
}

export function mergingOwners(changes: readonly Change<Owner>[]): Query | undefined {
  return addToOwners(
    changes.map((change) => {
      const growth = growthOf(change, addToOwners.keys) as Owner;
      // Doubt and lost credit reset or clamp what was there.
      insist(growth.checksOwed <= 0 && growth.passes >= 0 && growth.credit >= 0);
      const { recentCredit, recentAt, tied } = change.record;
      insist(tied || !change.stored.tied);
      const leftOfOld = fadedCredit(change.stored.recentCredit as number, growth.recentAt);
      return { ...growth, tied, recentCredit: Math.max(0, recentCredit - leftOfOld), recentAt };
    }),
  );
}

/** The statement itself decides that a bag is done. */
const BAG_KEYS = new Set([...addToBags.keys, 'state', 'finishedAt']);

export function mergingBags(changes: readonly Change<BagRow>[], now: number): Query | undefined {
  return addToBags(
    changes.map((change) => {
      const { record: bag, stored, keys } = change;
      const growth = growthOf(change, BAG_KEYS) as BagRow;
      insist((bag.state === stored.state || bag.state === 'done') && growth.repeatsOwed <= 0);
      const ifChanged = <Key extends keyof BagRow>(key: Key): BagRow[Key] | undefined =>
        keys.includes(key) ? bag[key] : undefined;
      const costsBefore: number[] = JSON.parse(stored.finishedCosts as string);
      return {
        ...growth,
        now,
        finishedCosts: bag.finishedCosts.map((cost, at) => cost - (costsBefore[at] ?? 0)),
        repeatable: bag.repeatable,
        unitMs: ifChanged('unitMs'),
        unitErrorMs: ifChanged('unitErrorMs'),
        timedCost: ifChanged('timedCost'),
        forecast: ifChanged('forecast'),
      };
    }),
  );
}

export function mergingProjects(changes: readonly Change<ProjectRow>[]): Query | undefined {
  return addToProjects(changes.map((change) => growthOf(change, addToProjects.keys)));
}
