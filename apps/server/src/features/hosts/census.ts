// The hosts that are present, counted by kind in one scan. Any number of bags can then be matched
// with them in memory.
import type { Host } from '@tabgrid/core';
import { CROWD_SIZE } from '@tabgrid/scheduler';
import { sum } from 'd3-array';
import { count, sql } from 'drizzle-orm';
import type { Backend } from '../../store/backend.ts';
import { hostIsPresent } from '../../store/conditions.ts';
import { hosts } from '../../store/schema/schema.ts';
import { noteCrowd, sharedInCrowd } from './shared-readings.ts';

export interface Capacity {
  hosts: number;
  cores: number;
  /** Summed over the cores. */
  speed: number;
}

/** Hosts that suit the same bags, at the same price. */
export interface HostKind
  extends Capacity,
    Pick<Host, 'guest' | 'trusted' | 'trustedIn' | 'abilities' | 'pool' | 'price'> {
  /** Up to `CROWD_SIZE` of them. */
  someIds: number[];
}

export const takeCensus = sharedInCrowd(async (backend: Backend): Promise<HostKind[]> => {
  const { guest, trusted, trustedIn, abilities, pool, price } = hosts;
  const traits = { guest, trusted, trustedIn, abilities, pool, price };
  const kinds = await backend.db
    .select({
      ...traits,
      hosts: count(),
      cores: sql`sum(${hosts.cores})`.mapWith(Number),
      speed: sql`sum(${hosts.cores} * ${hosts.benchmark} / ${hosts.slowness})`.mapWith(Number),
      someIds: sql<number[]>`(array_agg(${hosts.id}))[1:${CROWD_SIZE}::int]`,
    })
    .from(hosts)
    .where(hostIsPresent)
    .groupBy(...Object.values(traits));
  noteCrowd(backend, capacityOf(kinds).hosts);
  return kinds;
});

export function capacityOf(kinds: readonly HostKind[]): Capacity {
  return {
    hosts: sum(kinds, (kind) => kind.hosts),
    cores: sum(kinds, (kind) => kind.cores),
    speed: sum(kinds, (kind) => kind.speed),
  };
}

export async function presentCapacity(backend: Backend): Promise<Capacity> {
  return capacityOf(await takeCensus(backend));
}

/** The ids of up to `CROWD_SIZE` hosts, with each kind in proportion. Rare kinds are kept first. */
export function sampleOf(kinds: readonly HostKind[]): number[] {
  const total = capacityOf(kinds).hosts;
  return kinds
    .toSorted((a, b) => a.hosts - b.hosts)
    .flatMap((kind) => kind.someIds.slice(0, Math.ceil((CROWD_SIZE * kind.hosts) / total)))
    .slice(0, CROWD_SIZE);
}
