import { depart, NO_EQUIPMENT } from '@tabgrid/core';
import { rollup } from 'd3-array';
import { and, eq, isNull, lt } from 'drizzle-orm';
import { isAnyOf } from '../../platform/database/bulk.ts';
import type { Backend } from '../../store/backend.ts';
import { forgottenHash, isForgotten } from '../../store/forgotten.ts';
import { history, hosts, profiles, vouches } from '../../store/schema/schema.ts';
import { transact } from '../../store/transact.ts';
import type { HostRow, WorkingSet } from '../../store/working-set.ts';
import { loadHost } from '../hosts/find.ts';
import { NO_LINK_CODE, NO_TEAM, saveProfile } from './profile.ts';

/** Long enough for a laptop's night, and short enough for hourly upkeep to act within a day. */
const TRANSIENT_MS = 20 * 3_600_000;
const HOSTS_PER_COMMIT = 500;

/** An owner's name and team are its other devices' too, so they go only with the last device. */
async function leaveProfiles({ tx }: WorkingSet, leaving: readonly HostRow[]): Promise<void> {
  const ownerIds = leaving.map((host) => host.ownerId);
  const leavingIds = new Set(leaving.map((host) => host.id));
  const linked = await tx
    .select({ id: hosts.id, ownerId: hosts.ownerId, tokenHash: hosts.tokenHash })
    .from(hosts)
    .where(isAnyOf(hosts.ownerId, ownerIds));
  const staying = linked.filter((host) => !leavingIds.has(host.id) && !isForgotten(host));
  const devicesOf = rollup(
    staying,
    (own) => own.length,
    (host) => host.ownerId,
  );
  for (const [ownerId, devices] of devicesOf) {
    await saveProfile(tx, ownerId, { ...NO_LINK_CODE, devices });
  }
  const emptied = ownerIds.filter((ownerId) => !devicesOf.has(ownerId));
  await tx
    .update(profiles)
    .set({ name: null, ...NO_TEAM, ...NO_LINK_CODE, devices: 1 })
    .where(isAnyOf(profiles.ownerId, emptied));
}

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
  await set.tx.delete(vouches).where(isAnyOf(vouches.hostId, ids));
  await set.tx
    .delete(history)
    .where(and(eq(history.subject, 'host'), isAnyOf(history.subjectId, ids)));
  await leaveProfiles(set, some);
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
