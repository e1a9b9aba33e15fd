// The server sends no mail. Whoever issues a link passes it on, and it works once.

import { type Invitation, type IssuedLink, type NewInvitation, Refusal } from '@tabgrid/core';
import { and, eq, gt, isNull, lte, or } from 'drizzle-orm';
import { hashOf, newSecret } from '../../platform/secrets.ts';
import { isoTime } from '../../platform/time.ts';
import type { Backend } from '../../store/backend.ts';
import { accountLinks } from '../../store/schema/schema.ts';
import { transact } from '../../store/transact.ts';
import type { Caller } from '../auth/caller.ts';
import { requireOwnerStill } from '../auth/still-owner.ts';
import type { Commit } from '../idempotency/once.ts';
import { findProject } from '../projects/find.ts';
import { listMembers } from './members.ts';
import { findUser } from './people.ts';

const RESET_MS = 24 * 3_600_000;
const INVITATION_MS = 7 * RESET_MS;

/** A new link replaces an earlier one to the same person for the same thing. */
async function issue(
  { db, now }: Pick<Backend, 'db' | 'now'>,
  link: Omit<typeof accountLinks.$inferInsert, 'hash'>,
): Promise<IssuedLink> {
  const { email, projectId, expiresAt } = link;
  const earlier = and(
    eq(accountLinks.email, email),
    projectId ? eq(accountLinks.projectId, projectId) : isNull(accountLinks.projectId),
  );
  const code = newSecret();
  await db.delete(accountLinks).where(or(earlier, lte(accountLinks.expiresAt, now())));
  await db.insert(accountLinks).values({ ...link, hash: hashOf(code) });
  return { code, email, expiresAt: isoTime(expiresAt) };
}

export async function issueReset(backend: Backend, email: string): Promise<IssuedLink> {
  await findUser(backend, email);
  return issue(backend, { email, expiresAt: backend.now() + RESET_MS });
}

export async function invite(
  backend: Backend,
  caller: Caller,
  slug: string,
  { email, role }: NewInvitation,
  commit: Commit<IssuedLink>,
): Promise<IssuedLink> {
  if ((await listMembers(backend, slug)).some((member) => member.email === email)) {
    throw new Refusal(`${email} is in the project already. Change the role instead.`, 'conflict');
  }
  const { id: projectId } = await findProject(backend, slug);
  const issuedBy = caller.kind === 'scientist' ? caller.userId : null;
  const link = { email, role, projectId, issuedBy, expiresAt: backend.now() + INVITATION_MS };
  return transact(backend, async ({ tx }) => {
    await requireOwnerStill(tx, caller, projectId);
    const isOpen = and(
      eq(accountLinks.projectId, projectId),
      eq(accountLinks.email, email),
      gt(accountLinks.expiresAt, backend.now()),
    );
    if ((await tx.$count(accountLinks, isOpen)) > 0) {
      throw new Refusal(
        `${email} is invited already, and that link still works. To make another, withdraw the invitation first.`,
        'conflict',
      );
    }
    const issued = await issue({ db: tx, now: backend.now }, link);
    await commit(tx, issued);
    return issued;
  });
}

export async function listInvitations(backend: Backend, slug: string): Promise<Invitation[]> {
  const { id } = await findProject(backend, slug);
  const open = await backend.db
    .select()
    .from(accountLinks)
    .where(and(eq(accountLinks.projectId, id), gt(accountLinks.expiresAt, backend.now())))
    .orderBy(accountLinks.expiresAt);
  return open.flatMap(({ email, role, expiresAt }) =>
    role ? { email, role, expiresAt: isoTime(expiresAt) } : [],
  );
}

export async function withdrawInvitation(
  backend: Backend,
  slug: string,
  email: string,
): Promise<void> {
  const { id } = await findProject(backend, slug);
  const gone = await backend.db
    .delete(accountLinks)
    .where(and(eq(accountLinks.projectId, id), eq(accountLinks.email, email)))
    .returning({ hash: accountLinks.hash });
  if (gone.length === 0) throw new Refusal(`${email} has no invitation to ${slug}.`, 'not-found');
}
