import { announceLeaving, depart, noteGivingBack } from '@tabgrid/core';
import { group } from 'd3-array';
import { and, eq, lt, lte, sql } from 'drizzle-orm';
import { isAnyOf } from '../platform/database/bulk.ts';
import { asQuery, runPrepared } from '../platform/database/database.ts';
import type { Backend } from '../store/backend.ts';
import { attemptIsLeased, hostIsPresent } from '../store/conditions.ts';
import { attempts, hosts } from '../store/schema/schema.ts';
import { transact } from '../store/transact.ts';

const HOSTS_PER_SWEEP = 512;

/** Does nothing if the host has synced since `leftAt`. */
export function hostLeaves(
  backend: Backend,
  hostId: number,
  leftAt = Number.POSITIVE_INFINITY,
): Promise<void> {
  return transact(backend, async (set) => {
    for (const host of await set.loadHosts(eq(hosts.id, hostId))) {
      if (host.seenAt <= leftAt) announceLeaving(set, host);
    }
  });
}

interface Leases {
  present: number;
  firstDueAt: number | null;
}

const COUNT_LEASES = asQuery(sql`
  select count(*)::int as present, min(lease_until) as "firstDueAt"
  from ${hosts} where lease_until is not null`);

export async function countLeases({ db }: Backend): Promise<Leases> {
  return (await runPrepared<Leases>(db, COUNT_LEASES))[0] as Leases;
}

/** Frees the tasks of hosts whose lease had run out by `asOf`, however long the database then takes. */
export async function expireLeases(backend: Backend, asOf = backend.now()): Promise<void> {
  await transact(backend, async (set) => {
    const gone = await set.loadHosts(lte(hosts.leaseUntil, asOf), HOSTS_PER_SWEEP);
    const ids = gone.map((host) => host.id);
    const claims = await set.loadClaims(and(attemptIsLeased, isAnyOf(attempts.hostId, ids)));
    const claimsOf = group(claims, (claim) => claim.attempt.hostId);
    for (const host of gone) {
      const held = claimsOf.get(host.id)?.filter(({ attempt }) => attempt.state === 'leased') ?? [];
      noteGivingBack(set, host, held);
      depart(set, host, held, 'lost');
    }
  });
}

/** Hosts could not renew while the server was down, and have been computing all the same. */
export function extendLeases(backend: Backend): Promise<void> {
  return transact(backend, async ({ tx, now, rules }) => {
    // This is core's `excuseAbsence`, which cannot see the gap once `seenAt` has moved.
    const quietSince = sql`greatest(${attempts.advancedAt}, coalesce(${attempts.startedAt}, ${attempts.leasedAt}))`;
    await tx
      .update(attempts)
      .set({ advancedAt: sql`least(${now}, ${quietSince} + ${now} - ${hosts.seenAt})` })
      .from(hosts)
      .where(
        and(
          attemptIsLeased,
          eq(attempts.hostId, hosts.id),
          hostIsPresent,
          lt(hosts.seenAt, now - rules.leaseMs),
        ),
      );
    await tx
      .update(hosts)
      .set({ leaseUntil: sql`greatest(${hosts.leaseUntil}, ${now + rules.leaseMs})`, seenAt: now })
      .where(hostIsPresent);
  });
}
