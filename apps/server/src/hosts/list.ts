import {
  DEFAULT_ERROR_TARGET,
  type HostStatus,
  isProven,
  type Owner,
  speedOf,
} from '@tabgrid/core';
import { eq, sql } from 'drizzle-orm';
import { type Caller, visibleTo } from '../auth/caller.ts';
import { hosts, owners, projects } from '../database/schema.ts';
import type { Grid } from '../grid.ts';
import { hostIsPresent } from '../store/conditions.ts';
import { isoTime } from '../time.ts';

function standingOf(owner: Owner): HostStatus['owner']['standing'] {
  if (isProven(owner, DEFAULT_ERROR_TARGET)) return 'proven';
  return owner.strikes > 0 ? 'caught' : 'new';
}

/** Those present come first, then the newest. */
export async function listHosts(
  { db }: Grid,
  caller: Caller,
  limit: number,
): Promise<HostStatus[]> {
  const visible = await db.select().from(projects).where(visibleTo(caller, projects.id));
  const rows = await db
    .select({ host: hosts, owner: owners })
    .from(hosts)
    .innerJoin(owners, eq(owners.id, hosts.ownerId))
    .orderBy(sql`(${hostIsPresent}) desc, ${hosts.id} desc`)
    .limit(limit);
  return rows.map(({ host, owner }) => ({
    id: host.id,
    label: host.label,
    present: host.leaseUntil !== null && !host.leaving,
    cores: host.cores,
    abilities: host.abilities,
    pool: host.pool,
    speed: speedOf(host),
    leased: host.held,
    results: host.results,
    failures: host.failures,
    trusted: host.trusted,
    trustedIn: visible.filter(({ id }) => host.trustedIn.includes(id)).map(({ slug }) => slug),
    owner: {
      id: owner.id,
      standing: standingOf(owner),
      passes: owner.passes,
      strikes: owner.strikes,
      credit: Math.max(0, owner.credit),
    },
    seenAt: isoTime(host.seenAt),
  }));
}
