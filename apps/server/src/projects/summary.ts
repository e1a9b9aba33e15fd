import type { ProjectSummary } from '@tabgrid/core';
import { and, desc, eq, sql } from 'drizzle-orm';
import { bags } from '../database/schema.ts';
import type { Grid } from '../grid.ts';
import { measureCapacity } from '../hosts/capacity.ts';
import { bagIsRunning } from '../store/conditions.ts';
import { findProject } from './find.ts';

const LISTED_BAGS = 20;

export async function projectSummary(grid: Grid, chosen?: string): Promise<ProjectSummary> {
  const { id, slug, name, description, runBy } = await findProject(grid, chosen);
  const ownBags = () =>
    grid.db
      .select({
        name: bags.name,
        total: bags.total,
        finished: sql<number>`${bags.done} + ${bags.failed}`,
      })
      .from(bags);
  const own = eq(bags.projectId, id);
  const running = await ownBags().where(and(own, bagIsRunning)).orderBy(bags.id).limit(LISTED_BAGS);
  const lastDone = ownBags()
    .where(and(own, eq(bags.state, 'done')))
    .orderBy(desc(bags.finishedAt))
    .limit(1);
  const { hosts, cores } = await measureCapacity(grid.db);
  const shown = running.length > 0 ? running : await lastDone;
  return { slug, name, description, runBy, hosts, cores, bags: shown };
}
