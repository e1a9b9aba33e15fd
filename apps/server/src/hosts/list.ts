import { type HostStatus, speedOf } from '@tabgrid/core';
import { sql } from 'drizzle-orm';
import { hosts } from '../database/schema.ts';
import type { Grid } from '../grid.ts';
import { hostIsPresent } from '../store/conditions.ts';
import { isoTime } from '../time.ts';

/** Those present come first, then the newest. */
export async function listHosts({ db }: Grid, limit: number): Promise<HostStatus[]> {
  const rows = await db
    .select()
    .from(hosts)
    .orderBy(sql`(${hostIsPresent}) desc, ${hosts.id} desc`)
    .limit(limit);
  return rows.map((host) => ({
    id: host.id,
    label: host.label,
    present: host.leaseUntil !== null && !host.leaving,
    cores: host.cores,
    speed: speedOf(host),
    leased: host.held,
    results: host.results,
    failures: host.failures,
    seenAt: isoTime(host.seenAt),
  }));
}
