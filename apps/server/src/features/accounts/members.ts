import { type Member, Refusal, type Role } from '@tabgrid/core';
import { and, eq } from 'drizzle-orm';
import type { Backend } from '../../store/backend.ts';
import { memberships, users } from '../../store/schema/schema.ts';
import { transact } from '../../store/transact.ts';
import type { Transaction } from '../../store/transaction.ts';
import type { Caller, Scientist } from '../auth/caller.ts';
import { requireOwnerStill } from '../auth/still-owner.ts';
import { findProject } from '../projects/find.ts';
import { loseRole } from './lose-role.ts';
import { userIdOf } from './people.ts';

export async function listMembers(backend: Backend, slug: string): Promise<Member[]> {
  const { id } = await findProject(backend, slug);
  return backend.db
    .select({ email: users.email, name: users.name, role: memberships.role })
    .from(memberships)
    .innerJoin(users, eq(users.id, memberships.userId))
    .where(eq(memberships.projectId, id))
    .orderBy(memberships.joinedAt, users.email);
}

type Membership = { projectId: number; userId: string | undefined; missing: string };

/** With no role, the member leaves the project. Only the administrator may leave it with no owner. */
async function setRole(
  set: Transaction,
  caller: Caller,
  { projectId, userId, missing }: Membership,
  role?: Role,
): Promise<void> {
  const { tx } = set;
  const inProject = eq(memberships.projectId, projectId);
  const all = await tx.select().from(memberships).where(inProject);
  const member = all.find((each) => each.userId === userId);
  if (!member) throw new Refusal(missing, 'not-found');
  const leavesOwner = all.some((each) => (each === member ? role : each.role) === 'owner');
  if (member.role === 'owner' && !leavesOwner && caller.kind !== 'administrator') {
    throw new Refusal('That would leave no owner. Make someone else one first.', 'conflict');
  }

  const theirs = and(inProject, eq(memberships.userId, member.userId));
  if (role) await tx.update(memberships).set({ role }).where(theirs);
  else await tx.delete(memberships).where(theirs);
  await loseRole(set, member, role);
}

/** With no role, the member is taken out of the project. */
export async function changeMember(
  backend: Backend,
  caller: Caller,
  { slug, email }: { slug: string; email: string },
  role?: Role,
): Promise<void> {
  const { id: projectId } = await findProject(backend, slug);
  const userId = await userIdOf(backend, email);
  const missing = `${email} is not in the project ${slug}.`;
  await transact(backend, async (set) => {
    await requireOwnerStill(set.tx, caller, projectId);
    await setRole(set, caller, { projectId, userId, missing }, role);
  });
}

export async function leaveProject(
  backend: Backend,
  caller: Scientist,
  slug: string,
): Promise<void> {
  const { id: projectId } = await findProject(backend, slug);
  const missing = `There is no project ${slug}.`;
  await transact(backend, (set) =>
    setRole(set, caller, { projectId, userId: caller.userId, missing }),
  );
}
