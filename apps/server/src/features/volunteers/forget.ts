import { depart, NO_EQUIPMENT } from '@tabgrid/core';
import { and, eq, isNull, lt, sql } from 'drizzle-orm';
import { isAnyOf } from '../../platform/database/bulk.ts';
import type { Backend } from '../../store/backend.ts';
import { forgottenHash } from '../../store/forgotten.ts';
import { history, hosts, profiles, vouches } from '../../store/schema/schema.ts';
import { transact } from '../../store/transact.ts';
import type { HostRow, WorkingSet } from '../../store/working-set.ts';
import { loadHost } from '../hosts/find.ts';
import { NO_LINK_CODE, NO_TEAM } from './profile.ts';

/** Long enough for a laptop's night, and short enough for hourly upkeep to act within a day. */
const TRANSIENT_MS = 20 * 3_600_000;
const HOSTS_PER_COMMIT = 500;

/** Each host and its owner stay as bare numbers, since results, votes and recalls rest on them. */
async function forget(set: WorkingSet, some: readonly HostRow[]): Promise<void> {
  for (const host of some) {
    Object.assign(host, {
      tokenHash: forgottenHash(host.id),
      transient: false,
      label: 'A forgotten browser',
      network: '',
      abilities: NO_EQUIPMENT,
      cache: null,
      trusted: false,
      trustedIn: [],
      vouched: false,
      vouchedIn: [],
    } satisfies Partial<HostRow>);
  }
  const ids = some.map((host) => host.id);
  const ownerIds = some.map((host) => host.ownerId);
  await set.tx.delete(vouches).where(isAnyOf(vouches.hostId, ids));
  await set.tx
    .delete(history)
    .where(and(eq(history.subject, 'host'), isAnyOf(history.subjectId, ids)));
  await set.tx
    .update(profiles)
    .set({
      name: null,
      ...NO_TEAM,
      ...NO_LINK_CODE,
      devices: sql`greatest(1, ${profiles.devices} - 1)`,
    })
    .where(isAnyOf(profiles.ownerId, ownerIds));
}

export async function forgetHost(backend: Backend, hostId: number): Promise<void> {
  await transact(backend, async (set) => {
    const host = await loadHost(set, hostId);
    depart(set, host, await set.loadClaims([host], []), 'released');
    await forget(set, [host]);
  });
  backend.recentHosts.clear();
}

/** A browser that stores nothing loses its token with the page, so the server forgets it unasked. */
export async function forgetTransientHosts(backend: Backend, signal?: AbortSignal): Promise<void> {
  const longGone = and(
    eq(hosts.transient, true),
    isNull(hosts.leaseUntil),
    lt(hosts.seenAt, backend.now() - TRANSIENT_MS),
  );
  const forgetSome = async (set: WorkingSet): Promise<boolean> => {
    const some = await set.loadHosts(longGone, HOSTS_PER_COMMIT);
    if (some.length > 0) await forget(set, some);
    return some.length === HOSTS_PER_COMMIT;
  };
  while (!signal?.aborted && (await transact(backend, forgetSome)));
  backend.recentHosts.clear();
}
