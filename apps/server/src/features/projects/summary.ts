import type { ProjectSummary } from '@tabgrid/core';
import { and, desc, eq, ne, sql } from 'drizzle-orm';
import type { Backend } from '../../store/backend.ts';
import { bagIsLoaded, bagIsRunning } from '../../store/conditions.ts';
import { bags, projects } from '../../store/schema/schema.ts';
import { presentCapacity } from '../hosts/census.ts';
import { sharedInCrowd } from '../hosts/shared-readings.ts';
import { readNeeds } from '../volunteers/needs.ts';
import { findProject } from './find.ts';
import { projectTotals } from './totals.ts';

const LISTED_BAGS = 20;

async function readSummary(backend: Backend, chosen: string | undefined): Promise<ProjectSummary> {
  const { id, slug, name, description, findings, runBy, embedSites } = await findProject(
    backend,
    chosen,
  );
  const ownBags = () =>
    backend.db
      .select({
        name: bags.name,
        total: bags.total,
        finished: sql<number>`${bags.done} + ${bags.failed}`,
        failed: bags.failed,
      })
      .from(bags);
  const own = and(eq(bags.projectId, id), bagIsLoaded);
  const running = await ownBags().where(and(own, bagIsRunning)).orderBy(bags.id).limit(LISTED_BAGS);
  const lastDone = ownBags()
    .where(and(own, eq(bags.state, 'done')))
    .orderBy(desc(bags.finishedAt))
    .limit(1);
  const { hosts, cores } = await presentCapacity(backend);
  const shown = running.length > 0 ? running : await lastDone;
  const [totals] = await backend.db.select(projectTotals).from(projects).where(eq(projects.id, id));
  const { tasksDone = 0, computeMs = 0 } = totals ?? {};
  const otherProjects = await backend.db.$count(projects, ne(projects.id, id));
  const hasEmbeds = (await backend.db.$count(projects, ne(projects.embedSites, []))) > 0;
  const needs = await readNeeds(backend);
  const texts = { slug, name, description, findings, runBy, embedSites, hasEmbeds };
  return { ...texts, tasksDone, computeMs, otherProjects, needs, hosts, cores, bags: shown };
}

export const projectSummary = sharedInCrowd(readSummary);
