import { Refusal, vouch } from '@tabgrid/core';
import { and, eq, notExists, sql } from 'drizzle-orm';
import { isAnyOf } from '../../platform/database/bulk.ts';
import type { Backend } from '../../store/backend.ts';
import { hosts, vouches } from '../../store/schema/schema.ts';
import { transact } from '../../store/transact.ts';
import type { HostRow, WorkingSet } from '../../store/working-set.ts';
import type { Caller } from '../auth/caller.ts';
import { requireOwnerStill } from '../auth/still-owner.ts';
import { loadHost } from './find.ts';

/**
 * Trust is the host's and not its owner's, so that a link code cannot pass it on. Trust in a project
 * rests on whoever granted it last.
 */
export function vouchFor(
  backend: Backend,
  hostId: number,
  granted: boolean,
  within?: { projectId: number; caller: Caller },
): Promise<void> {
  return transact(backend, async (set) => {
    const host = await loadHost(set, hostId);
    if (granted && host.guest) {
      throw new Refusal(`Host ${hostId} is lent by a peer, and so cannot be trusted.`, 'conflict');
    }
    if (granted && set.owner(host.ownerId).banned) {
      throw new Refusal(
        `Host ${hostId} is banned, and so cannot be trusted. The administrator can lift the ban.`,
        'conflict',
      );
    }
    vouch(host, granted, within?.projectId);
    if (!within) return;

    const { projectId, caller } = within;
    await requireOwnerStill(set.tx, caller, projectId);
    await set.tx
      .delete(vouches)
      .where(and(eq(vouches.projectId, projectId), eq(vouches.hostId, hostId)));
    const grantedBy = caller.kind === 'scientist' ? caller.userId : null;
    if (granted) await set.tx.insert(vouches).values({ hostId, projectId, grantedBy });
  });
}

/** Ends the trust that someone granted in a project. A grant with no record may be theirs, so it ends too. */
export async function withdrawVouches(
  set: WorkingSet,
  projectId: number,
  userId: string,
): Promise<void> {
  const inProject = eq(vouches.projectId, projectId);
  await set.tx.delete(vouches).where(and(inProject, eq(vouches.grantedBy, userId)));
  const others = set.tx
    .select()
    .from(vouches)
    .where(and(inProject, eq(vouches.hostId, hosts.id)));
  const isVouched = sql`${hosts.vouchedIn} <> '[]' and ${hosts.vouchedIn}::jsonb @> ${String(projectId)}::text::jsonb`;
  for (const host of await set.loadHosts(and(isVouched, notExists(others)))) {
    vouch(host, false, projectId);
  }
}

/** Ends all trust in these hosts, whether it was granted or gained by signing in. */
export async function distrust(set: WorkingSet, distrusted: readonly HostRow[]): Promise<void> {
  for (const host of distrusted) {
    vouch(host, false);
    for (const projectId of [...host.trustedIn, ...host.vouchedIn]) vouch(host, false, projectId);
  }
  await set.tx.delete(vouches).where(
    isAnyOf(
      vouches.hostId,
      distrusted.map(({ id }) => id),
    ),
  );
}

/** Ends all trust in one project's hosts. */
export async function distrustInProject(set: WorkingSet, projectId: number): Promise<void> {
  await set.tx.delete(vouches).where(eq(vouches.projectId, projectId));
  const hasTrust = sql`${hosts.trustedIn} <> '[]' or ${hosts.vouchedIn} <> '[]'`;
  for (const host of await set.loadHosts(hasTrust)) vouch(host, false, projectId);
}
