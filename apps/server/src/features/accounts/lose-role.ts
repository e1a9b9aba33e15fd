import { mayAct, type Role } from '@tabgrid/core';
import { and, eq } from 'drizzle-orm';
import { accountLinks, type memberships } from '../../store/schema/schema.ts';
import type { Transaction } from '../../store/transaction.ts';
import { doubtSignIns } from '../auth/sign-in-trust.ts';
import { withdrawVouches } from '../hosts/vouch.ts';

/** Ends all that rested on a membership's role, and does not on `next`. With none, the person has left. */
export async function loseRole(
  set: Transaction,
  { projectId, userId, role }: typeof memberships.$inferSelect,
  next?: Role,
): Promise<void> {
  const loses = (needed: Role): boolean => mayAct(role, needed) && !(next && mayAct(next, needed));
  if (loses('owner')) {
    // Otherwise a former owner could come back by an invitation of their own.
    await set.tx
      .delete(accountLinks)
      .where(and(eq(accountLinks.projectId, projectId), eq(accountLinks.issuedBy, userId)));
    await withdrawVouches(set, projectId, userId);
  }
  if (loses('member')) await doubtSignIns(set, [projectId]);
}
