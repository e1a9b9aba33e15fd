import { newOwner } from '@tabgrid/core';
import type { Db } from '../database/database.ts';
import { owners } from '../database/schema.ts';

/** Returns the new owner's id. */
export async function addOwner(db: Db, createdAt: number): Promise<number> {
  const [owner] = await db
    .insert(owners)
    .values({ ...newOwner(0), id: undefined, createdAt })
    .returning({ id: owners.id });
  if (!owner) throw new Error('The new owner has no id');
  return owner.id;
}
