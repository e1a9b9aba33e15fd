import { newProject, Refusal } from '@tabgrid/core';
import { eq } from 'drizzle-orm';
import type { Backend } from '../../store/backend.ts';
import { projects } from '../../store/schema/schema.ts';
import type { ProjectRow } from '../../store/working-set.ts';
import { type Caller, requireRole, workplacesOf } from '../auth/caller.ts';

const FIRST = { slug: 'main', name: 'Tabgrid' };

/** The project at `/`, which is made when first asked for, so that a new database is empty. */
async function firstProject(backend: Backend): Promise<ProjectRow> {
  const [project] = await backend.db.select().from(projects).orderBy(projects.id).limit(1);
  if (project) return project;
  await backend.db
    .insert(projects)
    .values({ ...newProject(0), ...FIRST, id: undefined, createdAt: backend.now() })
    .onConflictDoNothing();
  return firstProject(backend);
}

/** With no slug, the server's first project. */
export async function findProject(backend: Backend, slug?: string): Promise<ProjectRow> {
  const first = await firstProject(backend);
  if (slug === undefined) return first;
  const [project] = await backend.db.select().from(projects).where(eq(projects.slug, slug));
  if (!project) throw new Refusal(`There is no project ${slug}.`, 'not-found');
  return project;
}

/** The project that a caller's new bag goes in: by default, the first in which they may run one. */
export async function projectToWorkIn(
  backend: Backend,
  caller: Caller,
  slug?: string,
): Promise<ProjectRow> {
  if (slug === undefined && caller.kind === 'scientist') {
    const [first = 0] = workplacesOf(caller);
    const [project] = await backend.db.select().from(projects).where(eq(projects.id, first));
    if (!project) throw new Refusal('You may run bags in no project.', 'forbidden');
    return project;
  }
  const project = await findProject(backend, slug);
  requireRole(caller, project.id, 'member', `There is no project ${slug}.`);
  return project;
}
