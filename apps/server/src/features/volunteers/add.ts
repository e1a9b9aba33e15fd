import { newOwner } from '@tabgrid/core';
import type { Db } from '../../platform/database/database.ts';
import { owners } from '../../store/schema/schema.ts';

/** Returns their ids. */
export async function addOwners(db: Db, createdAt: number, count: number): Promise<number[]> {
  const rows = Array.from({ length: count }, () => ({ ...newOwner(0), id: undefined, createdAt }));
  const added = await db.insert(owners).values(rows).returning({ id: owners.id });
  return added.map(({ id }) => id);
}
