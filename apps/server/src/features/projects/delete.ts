// A project goes in steps: its bags are deleted, then cleared, and then it goes itself. A crash between
// two steps leaves a project that works, and deleting it again does the rest.
import { countOf, type ProjectContents, Refusal } from '@tabgrid/core';
import { sum } from 'd3-array';
import { and, eq } from 'drizzle-orm';
import type { Db } from '../../platform/database/database.ts';
import type { Backend } from '../../store/backend.ts';
import { bagIsReady } from '../../store/conditions.ts';
import { accountLinks, bags, memberships, projects } from '../../store/schema/schema.ts';
import { transact } from '../../store/transact.ts';
import type { BagRow } from '../../store/working-set.ts';
import { purgeBagsOf } from '../bags/delete.ts';
import { deleteBag } from '../bags/deleted.ts';
import { distrustInProject } from '../hosts/vouch.ts';
import { findProject } from './find.ts';

type Held = Pick<BagRow, 'id' | 'state' | 'done' | 'deletedAt'>;

const ONLY_PROJECT =
  "This is the server's only project, and a server needs one. Add another first.";

function bagsOf(db: Db, projectId: number): Promise<Held[]> {
  const { id, state, done, deletedAt } = bags;
  return db
    .select({ id, state, done, deletedAt })
    .from(bags)
    .where(and(eq(bags.projectId, projectId), bagIsReady));
}

async function obstacleTo(db: Db, held: readonly Held[]): Promise<string | null> {
  if ((await db.$count(projects)) === 1) return ONLY_PROJECT;
  const running = held.filter(({ state, deletedAt }) => state === 'running' && deletedAt === null);
  if (running.length === 0) return null;
  return `The project has ${countOf(running.length, 'running bag')}. It can be deleted once no bag runs.`;
}

export async function projectContents(backend: Backend, slug: string): Promise<ProjectContents> {
  const { db } = backend;
  const { id } = await findProject(backend, slug);
  const held = await bagsOf(db, id);
  return {
    bags: held.length,
    results: sum(held, ({ done }) => done),
    members: await db.$count(memberships, eq(memberships.projectId, id)),
    isFirst: (await findProject(backend)).id === id,
    obstacle: await obstacleTo(db, held),
  };
}

function removeEmptyProject(backend: Backend, id: number): Promise<void> {
  return transact(backend, async (set) => {
    const { tx } = set;
    if ((await tx.$count(projects)) === 1) throw new Refusal(ONLY_PROJECT, 'conflict');
    if ((await tx.$count(bags, eq(bags.projectId, id))) > 0) {
      throw new Refusal(
        'Someone added a bag meanwhile, so the project stays, with that bag. Its other bags are gone.',
        'conflict',
      );
    }
    await distrustInProject(set, id);
    await tx.delete(accountLinks).where(eq(accountLinks.projectId, id));
    await tx.delete(memberships).where(eq(memberships.projectId, id));
    await tx.delete(projects).where(eq(projects.id, id));
  });
}

/** `agreedBags` is how many bags the caller knows of, so that a colleague's new one is not lost unseen. */
export async function deleteProject(
  backend: Backend,
  slug: string,
  agreedBags: number,
): Promise<void> {
  const { id } = await findProject(backend, slug);
  const held = await bagsOf(backend.db, id);
  const obstacle = await obstacleTo(backend.db, held);
  if (obstacle) throw new Refusal(obstacle, 'conflict');
  if (held.length !== agreedBags) {
    throw new Refusal(
      `The project has ${countOf(held.length, 'bag')}, and you agreed to lose ${agreedBags}. Nothing was deleted.`,
      'conflict',
    );
  }
  for (const bag of held) if (bag.deletedAt === null) await deleteBag(backend, bag.id);
  await purgeBagsOf(backend, id);
  await removeEmptyProject(backend, id);
}
