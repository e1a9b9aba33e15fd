// The server sends no mail. Whoever issues a link passes it on, and it works once.
import { type Invitation, type IssuedLink, type NewInvitation, Refusal } from '@tabgrid/core';
import { and, eq, gt, isNull, lte, or } from 'drizzle-orm';
import type { Caller } from '../auth/caller.ts';
import { hashOf, newSecret } from '../auth/secrets.ts';
import { requireOwnerStill } from '../auth/still-owner.ts';
import { accountLinks } from '../database/schema.ts';
import type { Grid } from '../grid.ts';
import { findProject } from '../projects/find.ts';
import { transact } from '../store/transact.ts';
import { isoTime } from '../time.ts';
import { listMembers } from './members.ts';
import { findUser } from './people.ts';

const RESET_MS = 24 * 3_600_000;
const INVITATION_MS = 7 * RESET_MS;

/** A new link replaces an earlier one to the same person for the same thing. */
async function issue(
  { db, now }: Pick<Grid, 'db' | 'now'>,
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

export async function issueReset(grid: Grid, email: string): Promise<IssuedLink> {
  await findUser(grid, email);
  return issue(grid, { email, expiresAt: grid.now() + RESET_MS });
}

export async function invite(
  grid: Grid,
  caller: Caller,
  slug: string,
  { email, role }: NewInvitation,
): Promise<IssuedLink> {
  if ((await listMembers(grid, slug)).some((member) => member.email === email)) {
    throw new Refusal(`${email} is in the project already. Change the role instead.`, 'conflict');
  }
  const { id: projectId } = await findProject(grid, slug);
  const issuedBy = caller.kind === 'scientist' ? caller.userId : null;
  const link = { email, role, projectId, issuedBy, expiresAt: grid.now() + INVITATION_MS };
  return transact(grid, async ({ tx }) => {
    await requireOwnerStill(tx, caller, projectId);
    return issue({ db: tx, now: grid.now }, link);
  });
}

export async function listInvitations(grid: Grid, slug: string): Promise<Invitation[]> {
  const { id } = await findProject(grid, slug);
  const open = await grid.db
    .select()
    .from(accountLinks)
    .where(and(eq(accountLinks.projectId, id), gt(accountLinks.expiresAt, grid.now())))
    .orderBy(accountLinks.expiresAt);
  return open.flatMap(({ email, role, expiresAt }) =>
    role ? { email, role, expiresAt: isoTime(expiresAt) } : [],
  );
}

export async function withdrawInvitation(grid: Grid, slug: string, email: string): Promise<void> {
  const { id } = await findProject(grid, slug);
  const gone = await grid.db
    .delete(accountLinks)
    .where(and(eq(accountLinks.projectId, id), eq(accountLinks.email, email)))
    .returning({ hash: accountLinks.hash });
  if (gone.length === 0) throw new Refusal(`${email} has no invitation to ${slug}.`, 'not-found');
}
