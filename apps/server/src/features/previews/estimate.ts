import {
  type Estimate,
  type EstimateRequest,
  estimateBag,
  isTrustedFor,
  parseVerify,
  speedOf,
} from '@tabgrid/core';
import { sharesOf } from '@tabgrid/scheduler';
import { index } from 'd3-array';
import { and, eq, not, type SQL, sql } from 'drizzle-orm';
import type { Backend } from '../../store/backend.ts';
import { bagIsRunning, hostIsPresent } from '../../store/conditions.ts';
import { bags, hosts, owners, projects } from '../../store/schema/schema.ts';

/** The hosts that lend what the work requires. */
function lends({ requires: { webgpu, memoryMib }, atHome }: EstimateRequest): SQL | undefined {
  const abilities = sql`${hosts.abilities}::json`;
  return and(
    atHome ? not(hosts.guest) : undefined,
    webgpu ? sql`(${abilities} ->> 'webgpu')::boolean` : undefined,
    memoryMib > 0 ? sql`(${abilities} ->> 'memoryMib')::int >= ${memoryMib}` : undefined,
  );
}

export async function estimate(
  { db }: Backend,
  projectId: number,
  work: EstimateRequest,
): Promise<Estimate> {
  const present = await db
    .select({ host: hosts, owner: owners })
    .from(hosts)
    .innerJoin(owners, eq(owners.id, hosts.ownerId))
    .where(and(hostIsPresent, lends(work), work.budget === 0 ? eq(hosts.price, 0) : undefined));
  const rivals = await db
    .select({ id: bags.id, projectId: bags.projectId, tickets: bags.tickets })
    .from(bags)
    .where(bagIsRunning);
  const projectOf = index(await db.select().from(projects), (project) => project.id);
  const shares = sharesOf(
    [...rivals, { id: 0, projectId, tickets: work.tickets }],
    (id) => projectOf.get(id)?.tickets ?? 1,
  );
  return estimateBag(
    { ...work, verify: parseVerify(work.verify) },
    present.map(({ host, owner }) => ({
      ...host,
      trusted: isTrustedFor(host, { projectId }),
      speed: speedOf(host),
      owner,
    })),
    shares.get(0) ?? 1,
  );
}
