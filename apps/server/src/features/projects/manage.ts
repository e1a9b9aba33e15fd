import {
  type NewProject,
  newProject,
  type ProjectChanges,
  type ProjectStatus,
  Refusal,
} from '@tabgrid/core';
import { and, eq, ne, type SQL, sql } from 'drizzle-orm';
import type { Backend } from '../../store/backend.ts';
import { bagIsLoaded } from '../../store/conditions.ts';
import { bags, projects } from '../../store/schema/schema.ts';
import { transact } from '../../store/transact.ts';
import { projectShares } from '../prognosis/field.ts';
import { findProject } from './find.ts';
import { projectTotals } from './totals.ts';

export async function listProjects(backend: Backend, where?: SQL): Promise<ProjectStatus[]> {
  await findProject(backend);
  const { id, slug, name, description, findings, runBy, tickets, embedSites } = projects;
  const rows = await backend.db
    .select({
      ...{ id, slug, name, description, findings, runBy, tickets, embedSites },
      runningBags: sql`count(*) filter (where ${bags.state} = 'running')`.mapWith(Number),
      computeMs: projectTotals.computeMs,
    })
    .from(projects)
    .leftJoin(bags, and(eq(bags.projectId, projects.id), bagIsLoaded))
    .where(where)
    .groupBy(projects.id)
    .orderBy(projects.id);
  const shares = rows.some((row) => row.runningBags > 0) ? await projectShares(backend) : undefined;
  return rows.map(({ id, computeMs, ...row }) => ({
    ...row,
    share: shares?.get(id) ?? 0,
    computeSeconds: computeMs / 1000,
  }));
}

async function statusOf(backend: Backend, slug: string): Promise<ProjectStatus> {
  return (await listProjects(backend, eq(projects.slug, slug)))[0] as ProjectStatus;
}

function taken(slug: string): Refusal {
  return new Refusal(`There is a project ${slug} already.`, 'conflict');
}

export async function addProject(backend: Backend, settings: NewProject): Promise<ProjectStatus> {
  const { slug } = settings;
  await findProject(backend);
  const added = await backend.db
    .insert(projects)
    .values({ ...newProject(0), name: slug, ...settings, id: undefined, createdAt: backend.now() })
    .onConflictDoNothing()
    .returning({ id: projects.id });
  if (added.length === 0) throw taken(slug);
  return statusOf(backend, slug);
}

export async function changeProject(
  backend: Backend,
  slug: string,
  changes: ProjectChanges,
): Promise<ProjectStatus> {
  const { id } = await findProject(backend, slug);
  const renamed = changes.slug ?? slug;
  await transact(backend, async (set) => {
    if (await set.tx.$count(projects, and(eq(projects.slug, renamed), ne(projects.id, id))))
      throw taken(renamed);
    await set.loadProjects([id]);
    Object.assign(set.project(id), changes);
  });
  return statusOf(backend, renamed);
}
