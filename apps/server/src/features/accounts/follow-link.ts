// What happens when someone opens an invitation or a reset link.
import { type LinkOffer, type LinkUse, Refusal } from '@tabgrid/core';
import { and, eq, gt } from 'drizzle-orm';
import type { Db } from '../../platform/database/database.ts';
import { hashOf } from '../../platform/secrets.ts';
import type { Backend } from '../../store/backend.ts';
import { accountLinks, memberships, projects } from '../../store/schema/schema.ts';
import type { Caller } from '../auth/caller.ts';
import type { Library } from './library.ts';
import { afterPasswordReset } from './passwords.ts';
import { findUser, userIdOf } from './people.ts';

function spent(): Refusal {
  return new Refusal('This link has been used, or has expired. Ask for a new one.', 'not-found');
}

export async function readLink(backend: Backend, code: string): Promise<LinkOffer> {
  const [found] = await backend.db
    .select({ link: accountLinks, project: { slug: projects.slug, name: projects.name } })
    .from(accountLinks)
    .leftJoin(projects, eq(projects.id, accountLinks.projectId))
    .where(and(eq(accountLinks.hash, hashOf(code)), gt(accountLinks.expiresAt, backend.now())));
  if (!found) throw spent();
  const { email, role } = found.link;
  return {
    email,
    hasAccount: (await userIdOf(backend, email)) !== undefined,
    invitation: found.project && role ? { ...found.project, role } : undefined,
  };
}

/** Of two requests at once, one gets the link. */
async function spend(db: Db, code: string): Promise<typeof accountLinks.$inferSelect> {
  const [link] = await db
    .delete(accountLinks)
    .where(eq(accountLinks.hash, hashOf(code)))
    .returning();
  if (!link) throw spent();
  return link;
}

async function join(backend: Backend, code: string, email: string): Promise<void> {
  const userId = await findUser(backend, email);
  await backend.db.transaction(async (tx) => {
    const { projectId, role } = await spend(tx, code);
    if (!projectId || !role) throw spent();
    const membership = { userId, projectId, role, joinedAt: backend.now() };
    await tx.insert(memberships).values(membership).onConflictDoNothing();
  });
}

/** Returns a new session, unless the caller's own goes on. */
export async function followLink(
  backend: Backend,
  library: Library,
  caller: Caller | undefined,
  { code, name, password }: LinkUse,
): Promise<string | undefined> {
  const { email, invitation } = await readLink(backend, code);
  const userId = await userIdOf(backend, email);

  if (!userId) {
    if (!name || !password) throw new Refusal('A new account needs a name and a password.');
    const session = await library.signUp({ email, name, password });
    await join(backend, code, email);
    return session;
  }
  if (invitation) {
    // Any owner can invite any address, so an invitation must not open an account that exists.
    if (caller?.kind !== 'scientist' || caller.userId !== userId) {
      throw new Refusal(`Sign in as ${email} to accept this invitation.`, 'forbidden');
    }
    await join(backend, code, email);
    return undefined;
  }

  if (!password) throw new Refusal('Give the new password.');
  await spend(backend.db, code);
  await library.setPassword(userId, password);
  await afterPasswordReset(backend, userId);
  return library.signIn({ email, password });
}
