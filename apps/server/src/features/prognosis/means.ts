// The hosts that are present, as a prognosis counts them.
import { type Host, powerOf } from '@tabgrid/core';
import type { Means } from '@tabgrid/scheduler';
import { index, sum } from 'd3-array';
import { and, eq, or } from 'drizzle-orm';
import { isAnyOf } from '../../platform/database/bulk.ts';
import type { Backend } from '../../store/backend.ts';
import { hostIsConnected } from '../../store/conditions.ts';
import { hosts } from '../../store/schema/schema.ts';
import { WorkingSet } from '../../store/working-set.ts';
import { type HostKind, sampleOf } from '../hosts/census.ts';

/** A referee that has not started yet is taken to have one core of a typical laptop. */
const UNMEASURED_REFEREE_SPEED = 1;

export async function meansOf(backend: Backend, census: readonly HostKind[]): Promise<Means> {
  const ledger = new WorkingSet(backend.db, backend.now(), backend.rules);
  const isWanted = or(isAnyOf(hosts.id, sampleOf(census)), eq(hosts.referee, true));
  const loaded = await ledger.loadHosts(and(hostIsConnected, isWanted));
  const hostOf = index(loaded, (host) => host.id);
  const supplies = census.map((kind) => {
    const seen = kind.someIds.flatMap((id) => hostOf.get(id) ?? []);
    // A banned host may stay connected, but it is given no work.
    const sample = seen.filter((host) => host.cores > 0 && !ledger.owner(host.ownerId).banned);
    const partOf = (size: (host: Host) => number): number =>
      seen.length > 0 ? sum(sample, size) / (sum(seen, size) || 1) : 1;
    return {
      ...kind,
      sample,
      cores: kind.cores * partOf((host) => host.cores),
      speed: kind.speed * partOf(powerOf),
    };
  });
  const refereeSpeed = sum(loaded, (host) => (host.referee ? powerOf(host) : 0));
  return {
    ledger,
    supplies: supplies.filter(({ cores }) => cores > 0),
    refereeSpeed: refereeSpeed || UNMEASURED_REFEREE_SPEED,
  };
}
