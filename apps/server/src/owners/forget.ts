import { depart, NO_EQUIPMENT } from '@tabgrid/core';
import { and, eq, sql } from 'drizzle-orm';
import { attempts, profiles } from '../database/schema.ts';
import type { Grid } from '../grid.ts';
import { loadHost } from '../hosts/find.ts';
import { attemptIsLeased } from '../store/conditions.ts';
import { transact } from '../store/transact.ts';
import { NO_LINK_CODE, NO_TEAM } from './profile.ts';

/** The host and its owner stay as bare numbers, since results, votes and recalls rest on them. */
export async function forgetHost(grid: Grid, hostId: number): Promise<void> {
  await transact(grid, async (set) => {
    const host = await loadHost(set, hostId);
    const claims = await set.loadClaims(and(attemptIsLeased, eq(attempts.hostId, hostId)));
    const held = claims.filter(({ attempt }) => attempt.hostId === hostId);
    depart(set, host, held, 'released');
    Object.assign(host, {
      // No token hashes to this.
      tokenHash: `forgotten ${hostId}`,
      label: 'A forgotten browser',
      network: '',
      abilities: NO_EQUIPMENT,
      cache: null,
      trusted: false,
      trustedIn: [],
      vouched: false,
      vouchedIn: [],
    } satisfies Partial<typeof host>);
    await set.tx
      .update(profiles)
      .set({
        name: null,
        ...NO_TEAM,
        ...NO_LINK_CODE,
        devices: sql`greatest(1, ${profiles.devices} - 1)`,
      })
      .where(eq(profiles.ownerId, host.ownerId));
  });
  grid.recentHosts.clear();
}
