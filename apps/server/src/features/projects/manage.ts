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
import { findProject } from './find.ts';

export async function listProjects(backend: Backend, where?: SQL): Promise<ProjectStatus[]> {
  await findProject(backend);
  const { slug, name, description, findings, runBy, tickets, embedSites } = projects;
  return backend.db
    .select({
      ...{ slug, name, description, findings, runBy, tickets, embedSites },
      runningBags: sql`count(*) filter (where ${bags.state} = 'running')`.mapWith(Number),
      computeSeconds: sql`coalesce(sum(${bags.computeMs}), 0) / 1000`.mapWith(Number),
    })
    .from(projects)
    .leftJoin(bags, and(eq(bags.projectId, projects.id), bagIsLoaded))
    .where(where)
    .groupBy(projects.id)
    .orderBy(projects.id);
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
