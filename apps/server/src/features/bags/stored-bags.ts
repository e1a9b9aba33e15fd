// Reads bags' rows so that damaged JSON in one of them does not fail the query.
import { and, desc, eq, getTableColumns, type SQL, sql } from 'drizzle-orm';
import type { Db } from '../../platform/database/database.ts';
import { bagIsLoaded } from '../../store/conditions.ts';
import { bags, projects } from '../../store/schema/schema.ts';
import type { BagRow } from '../../store/working-set.ts';

export interface StoredBag {
  /** It lacks the fields that are named in `damaged`. */
  bag: BagRow;
  damaged: string[];
  project: string;
}

const columns = getTableColumns(bags);
const encoded = Object.entries(columns).filter(([, column]) => column.dataType === 'custom');
const undecoded = {
  ...columns,
  ...Object.fromEntries(encoded.map(([key, column]) => [key, sql`${column}`])),
};

function decode(row: Record<string, unknown>, project: string): StoredBag {
  const damaged: string[] = [];
  for (const [key, column] of encoded) {
    try {
      if (row[key] !== null) row[key] = column.mapFromDriverValue(row[key]);
    } catch {
      damaged.push(key);
      delete row[key];
    }
  }
  return { bag: row as BagRow, damaged, project };
}

/** Newest first. `where` may name the bag's project too. */
export async function readStoredBags(db: Db, where?: SQL, limit?: number): Promise<StoredBag[]> {
  const query = db
    .select({ row: undecoded, project: projects.slug })
    .from(bags)
    .innerJoin(projects, eq(projects.id, bags.projectId))
    .where(and(bagIsLoaded, where))
    .orderBy(desc(bags.id));
  const rows = await (limit === undefined ? query : query.limit(limit));
  return rows.map(({ row, project }) => decode(row, project));
}
