// A host that syncs with a scientist's cookie is trusted until its next sync. One that never synced
// again would stay trusted, and could still leave checkpoints for trusted hosts to continue from.

import { and, eq, sql } from 'drizzle-orm';
import type { Backend } from '../../store/backend.ts';
import { hosts, memberships } from '../../store/schema/schema.ts';
import { transact } from '../../store/transact.ts';
import type { Transaction } from '../../store/transaction.ts';
import type { HostRow } from '../../store/working-set.ts';
import type { Caller } from './caller.ts';

/** A held poll would repeat the cookie's old answer. This outdates it, so the host syncs afresh. */
function askAgain(set: Transaction, host: HostRow): void {
  host.seenAt -= 1;
  set.wakeups.hostIds.add(host.id);
}

/**
 * A host does not record whose cookie it showed, so all lose that trust in these projects. Those
 * that are still signed in have it back with their next sync.
 */
export async function doubtSignIns(set: Transaction, projectIds: readonly number[]): Promise<void> {
  const bySignIn = sql`${hosts.trustedIn} <> ${hosts.vouchedIn}`;
  for (const host of await set.loadHosts(bySignIn)) {
    const kept = host.trustedIn.filter(
      (id) => !projectIds.includes(id) || host.vouchedIn.includes(id),
    );
    if (kept.length === host.trustedIn.length) continue;
    host.trustedIn = kept;
    askAgain(set, host);
  }
}

/** Call it once some of an account's sessions have ended. */
export function doubtSignInsOf(backend: Backend, userId: string): Promise<void> {
  return transact(backend, async (set) => {
    const joined = await set.tx.select().from(memberships).where(eq(memberships.userId, userId));
    await doubtSignIns(
      set,
      joined.map(({ projectId }) => projectId),
    );
  });
}

export function doubtAfterSignOut(backend: Backend, caller: Caller): Promise<void> {
  if (caller.kind === 'scientist') return doubtSignInsOf(backend, caller.userId);
  return transact(backend, async (set) => {
    for (const host of await set.loadHosts(
      and(eq(hosts.trusted, true), eq(hosts.vouched, false)),
    )) {
      host.trusted = false;
      askAgain(set, host);
    }
  });
}
