import { type Member, Refusal, type Role } from '@tabgrid/core';
import { and, eq } from 'drizzle-orm';
import type { Backend } from '../../store/backend.ts';
import { memberships, users } from '../../store/schema/schema.ts';
import { transact } from '../../store/transact.ts';
import type { Caller } from '../auth/caller.ts';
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

/** With no role, the member leaves the project. */
export async function changeMember(
  backend: Backend,
  caller: Caller,
  { slug, email }: { slug: string; email: string },
  role?: Role,
): Promise<void> {
  const { id } = await findProject(backend, slug);
  const userId = await userIdOf(backend, email);
  const inProject = eq(memberships.projectId, id);
  await transact(backend, async (set) => {
    const { tx } = set;
    await requireOwnerStill(tx, caller, id);
    const all = await tx.select().from(memberships).where(inProject);
    const member = all.find((each) => each.userId === userId);
    if (!member) throw new Refusal(`${email} is not in the project ${slug}.`, 'not-found');
    const leavesOwner = all.some((each) => (each === member ? role : each.role) === 'owner');
    if (!leavesOwner && caller.kind !== 'administrator') {
      throw new Refusal('That would leave no owner. Make someone else one first.', 'conflict');
    }

    const theirs = and(inProject, eq(memberships.userId, member.userId));
    if (role) await tx.update(memberships).set({ role }).where(theirs);
    else await tx.delete(memberships).where(theirs);
    await loseRole(set, member, role);
  });
}
