import type { BagStatus } from '@tabgrid/core';
import { and, eq, sql } from 'drizzle-orm';
import type { Db } from '../../platform/database/database.ts';
import { bagLacksFile } from '../../store/conditions.ts';
import { bags, files, fileUses } from '../../store/schema/schema.ts';
import type { BagRow } from '../../store/working-set.ts';

function nameOf(bag: BagRow, hash: string): string {
  if (hash === bag.appHash) return 'its app';
  if (hash === bag.comparatorHash) return "its app's compare";
  return bag.files.find((file) => file.hash === hash)?.name ?? 'one of its files';
}

export async function lostFileNotice(db: Db, bag: BagRow): Promise<BagStatus['notices']> {
  const [lost] = await db
    .select({ hash: files.hash, count: sql`count(*) over ()`.mapWith(Number) })
    .from(files)
    .innerJoin(fileUses, and(eq(fileUses.hash, files.hash), eq(fileUses.bagId, bag.id)))
    .where(sql`${files.lost}`)
    .orderBy(files.hash)
    .limit(1);
  if (!lost) return [];
  const waits =
    bag.state === 'running' && (await db.$count(bags, and(eq(bags.id, bag.id), bagLacksFile))) > 0;
  const more = lost.count > 1 ? ` and ${lost.count - 1} more` : '';
  const message =
    `The server has lost ${nameOf(bag, lost.hash)} (${lost.hash})${more}` +
    `${waits ? ', so the bag waits' : ''}. To repair it, submit the same app and files again, or ` +
    "copy what is lost from a backup into the server's files.";
  return [{ kind: 'lost-file', message }];
}
