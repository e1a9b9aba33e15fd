import { newProject, Refusal } from '@tabgrid/core';
import { eq } from 'drizzle-orm';
import { type Caller, requireRole, workplacesOf } from '../auth/caller.ts';
import { projects } from '../database/schema.ts';
import type { Grid } from '../grid.ts';
import type { ProjectRow } from '../store/working-set.ts';

const FIRST = { slug: 'main', name: 'Tabgrid' };

/** The project at `/`, which is made when first asked for, so that a new database is empty. */
async function firstProject(grid: Grid): Promise<ProjectRow> {
  const [project] = await grid.db.select().from(projects).orderBy(projects.id).limit(1);
  if (project) return project;
  await grid.db
    .insert(projects)
    .values({ ...newProject(0), ...FIRST, id: undefined, createdAt: grid.now() })
    .onConflictDoNothing();
  return firstProject(grid);
}

/** With no slug, the server's first project. */
export async function findProject(grid: Grid, slug?: string): Promise<ProjectRow> {
  const first = await firstProject(grid);
  if (slug === undefined) return first;
  const [project] = await grid.db.select().from(projects).where(eq(projects.slug, slug));
  if (!project) throw new Refusal(`There is no project ${slug}.`, 'not-found');
  return project;
}

/** The project that a caller's new bag goes in: by default, the first in which they may run one. */
export async function projectToWorkIn(
  grid: Grid,
  caller: Caller,
  slug?: string,
): Promise<ProjectRow> {
  if (slug === undefined && caller.kind === 'scientist') {
    const [first = 0] = workplacesOf(caller);
    const [project] = await grid.db.select().from(projects).where(eq(projects.id, first));
    if (!project) throw new Refusal('You may run bags in no project.', 'forbidden');
    return project;
  }
  const project = await findProject(grid, slug);
  requireRole(caller, project.id, 'member', `There is no project ${slug}.`);
  return project;
}
