import { range } from 'd3-array';
import type { Db } from '../../apps/server/src/platform/database/database.ts';
import { hosts, owners, profiles } from '../../apps/server/src/store/schema/schema.ts';
import { newHost, newOwner } from '../../packages/core/src/index.ts';

/** Past the ids that the server gives out meanwhile. */
const FIRST_ID = 1_000;
const HOSTS_PER_INSERT = 500;

async function storeHosts(db: Db, ids: number[], now: number): Promise<void> {
  const spread = (id: number, most: number): number => (id * 7919) % most;
  await db.insert(owners).values(
    ids.map((id) => ({
      ...newOwner(id),
      createdAt: now,
      passes: spread(id, 41),
      strikes: Number(spread(id, 13) === 0),
      credit: spread(id, 50_021),
      recentCredit: spread(id, 9_001),
      recentAt: now,
    })),
  );
  await db.insert(profiles).values(
    ids.map((id) => {
      const team = `team ${spread(id, 101)}`;
      return { ownerId: id, name: `Volunteer ${id}`, team, teamKey: team, devices: 1 };
    }),
  );
  await db.insert(hosts).values(
    ids.map((id) => ({
      ...newHost(id, id),
      tokenHash: `crowd ${id}`,
      label: 'Chrome on Linux',
      cores: 1 + spread(id, 7),
      leaseUntil: id % 2 === 0 ? now + 3_600_000 : null,
      seenAt: now,
      benchmark: 0.3 + spread(id, 211) / 100,
      results: spread(id, 50_021),
      failures: spread(id, 3),
      delayTasks: spread(id, 53) / 100 - 0.2,
      failedTasks: spread(id, 3) * 0.8,
    })),
  );
}

/** Stores hosts with varied records. Each has an owner with a name and a team, and half are present. */
export async function storeCrowd(db: Db, count: number, now: number): Promise<void> {
  const end = FIRST_ID + count;
  for (const first of range(FIRST_ID, end, HOSTS_PER_INSERT))
    await storeHosts(db, range(first, Math.min(end, first + HOSTS_PER_INSERT)), now);
}
