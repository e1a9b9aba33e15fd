import { Refusal } from '@tabgrid/core';
import { and, eq, inArray } from 'drizzle-orm';
import { attempts, bags } from '../database/schema.ts';
import type { Grid } from '../grid.ts';
import { attemptIsLeased } from '../store/conditions.ts';

/** A host may fetch the app and the data files of the bags that it holds work of, and no others. */
export async function checkFileAccess({ db }: Grid, hostId: number, hash: string): Promise<void> {
  const held = db
    .select({ id: attempts.bagId })
    .from(attempts)
    .where(and(attemptIsLeased, eq(attempts.hostId, hostId)));
  const rows = await db
    .select({ appHash: bags.appHash, files: bags.files })
    .from(bags)
    .where(inArray(bags.id, held));
  if (!rows.some((bag) => bag.appHash === hash || bag.files.some((file) => file.hash === hash))) {
    throw new Refusal('None of the tasks that this host holds uses that file.', 'not-found');
  }
}
