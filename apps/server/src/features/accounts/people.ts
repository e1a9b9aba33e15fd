import { type AccountStatus, Refusal } from '@tabgrid/core';
import { group } from 'd3-array';
import { eq, type SQL } from 'drizzle-orm';
import type { Backend } from '../../store/backend.ts';
import { accountLinks, memberships, projects, users } from '../../store/schema/schema.ts';
import { transact } from '../../store/transact.ts';
import { loseRole } from './lose-role.ts';

export async function userIdOf({ db }: Backend, email: string): Promise<string | undefined> {
  const [user] = await db.select({ id: users.id }).from(users).where(eq(users.email, email));
  return user?.id;
}

export async function findUser(backend: Backend, email: string): Promise<string> {
  const id = await userIdOf(backend, email);
  if (!id) throw new Refusal(`There is no account for ${email}.`, 'not-found');
  return id;
}

export async function listAccounts({ db }: Backend, where?: SQL): Promise<AccountStatus[]> {
  const people = await db.select().from(users).where(where).orderBy(users.email);
  const joined = await db
    .select({ id: users.id, slug: projects.slug, name: projects.name, role: memberships.role })
    .from(memberships)
    .innerJoin(users, eq(users.id, memberships.userId))
    .innerJoin(projects, eq(projects.id, memberships.projectId))
    .where(where)
    .orderBy(memberships.joinedAt, projects.id);
  const projectsOf = group(joined, ({ id }) => id);
  return people.map(({ id, email, name }) => ({
    email,
    name,
    projects: (projectsOf.get(id) ?? []).map(({ slug, name, role }) => ({ slug, name, role })),
  }));
}

export async function renameAccount({ db }: Backend, userId: string, name: string): Promise<void> {
  await db.update(users).set({ name }).where(eq(users.id, userId));
}

/** Its sessions, tokens, roles, links and grants of trust go with it. Its bags are their projects', and stay. */
export async function removeAccount(backend: Backend, email: string): Promise<void> {
  const id = await findUser(backend, email);
  await transact(backend, async (set) => {
    const { tx } = set;
    const joined = await tx.select().from(memberships).where(eq(memberships.userId, id));
    for (const membership of joined) await loseRole(set, membership);
    await tx.delete(accountLinks).where(eq(accountLinks.email, email));
    await tx.delete(users).where(eq(users.id, id));
  });
}
