import type { BagStatus } from '@tabgrid/core';
import { and, count, eq, sql } from 'drizzle-orm';
import { isAnyOf } from '../../platform/database/bulk.ts';
import type { Db } from '../../platform/database/database.ts';
import { bagLacksFile } from '../../store/conditions.ts';
import { bags, files, fileUses } from '../../store/schema/schema.ts';
import type { BagRow } from '../../store/working-set.ts';

function nameOf(bag: BagRow, hash: string): string {
  if (hash === bag.appHash) return 'its app';
  if (hash === bag.comparatorHash) return "its app's compare";
  return bag.files.find((file) => file.hash === hash)?.name ?? 'one of its files';
}

type Notice = BagStatus['notices'][number];

function lostFileNotice(
  bag: BagRow,
  lost: { hash: string; count: number; isNeeded: boolean },
): Notice {
  const waits = bag.state === 'running' && lost.isNeeded;
  const more = lost.count > 1 ? ` and ${lost.count - 1} more` : '';
  const message =
    `The server has lost ${nameOf(bag, lost.hash)} (${lost.hash})${more}` +
    `${waits ? ', so the bag waits' : ''}. To repair it, submit the same app and files again, or ` +
    "copy what is lost from a backup into the server's files.";
  return { kind: 'lost-file', message };
}

/** By bag id, for the bags that use a file which the storage has lost. */
export async function lostFileNotices(
  db: Db,
  listed: readonly BagRow[],
): Promise<Map<number, Notice>> {
  const bagOf = new Map(listed.map((bag) => [bag.id, bag]));
  const rows = await db
    .select({
      id: bags.id,
      hash: sql<string>`min(${files.hash})`,
      count: count(),
      isNeeded: sql<boolean>`${bagLacksFile}`,
    })
    .from(files)
    .innerJoin(fileUses, eq(fileUses.hash, files.hash))
    .innerJoin(bags, eq(bags.id, fileUses.bagId))
    .where(and(sql`${files.lost}`, isAnyOf(bags.id, bagOf.keys())))
    .groupBy(bags.id);
  return new Map(rows.map((lost) => [lost.id, lostFileNotice(bagOf.get(lost.id) as BagRow, lost)]));
}
