// The apps that a bag has had, with their sources.
import { isAsset, type KeptApp, OWN_APP } from '@tabgrid/core';
import { and, eq } from 'drizzle-orm';
import type { Db } from '../../platform/database/database.ts';
import { reduceIndexOf } from '../../store/apps.ts';
import { tasksOf } from '../../store/conditions.ts';
import { useFiles } from '../../store/files/catalogue.ts';
import { type AppHashes, bagApps, tasks } from '../../store/schema/schema.ts';
import type { BagRow } from '../../store/working-set.ts';

export interface BagApps {
  app: KeptApp;
  reduce?: KeptApp;
  /** Every app of its rows, the oldest first. */
  all: KeptApp[];
  /** The app that ran this task's attempt which was leased at this time. */
  at(index: number, leasedAt?: number): KeptApp;
}

export function hashesOf({ appHash, sourceMapHash, comparatorHash }: AppHashes): AppHashes {
  return { appHash, sourceMapHash, comparatorHash };
}

export function fileHashesOf(app: KeptApp): string[] {
  const listed = [...app.source, ...app.program, ...app.assets].map(({ hash }) => hash);
  return [...listed, ...Object.values(hashesOf(app))].filter((hash) => hash !== null);
}

function withoutSource(app: AppHashes, files: BagRow['files']): KeptApp {
  const assets = files.filter(({ name }) => isAsset(name) && name !== OWN_APP);
  return { ...hashesOf(app), assets, source: [], program: [], version: null };
}

async function reduceWithoutSource(db: Db, bag: BagRow, app: AppHashes): Promise<KeptApp> {
  const [task] = await db
    .select({ files: tasks.files })
    .from(tasks)
    .where(and(tasksOf(bag.id), eq(tasks.index, bag.total - 1)));
  return withoutSource(app, task?.files ?? []);
}

export async function appsOf(db: Db, bag: BagRow): Promise<BagApps> {
  const rows = await db.select().from(bagApps).where(eq(bagApps.bagId, bag.id)).orderBy(bagApps.id);
  const ofRows = rows.filter(({ role }) => role === 'app');
  const ofReduce = rows.filter(({ role }) => role === 'reduce');
  const app = ofRows.at(-1)?.app ?? withoutSource(bag, bag.files);
  const reduce = bag.reducer
    ? (ofReduce.at(-1)?.app ?? (await reduceWithoutSource(db, bag, bag.reducer)))
    : undefined;
  return {
    app,
    reduce,
    all: ofRows.length > 0 ? ofRows.map((row) => row.app) : [app],
    at(index, leasedAt = Number.POSITIVE_INFINITY) {
      const isReduce = index === reduceIndexOf(bag);
      const found = (isReduce ? ofReduce : ofRows).findLast(({ since }) => since < leasedAt);
      return found?.app ?? ((isReduce && reduce) || app);
    },
  };
}

export async function keepApp(
  db: Db,
  bagId: number,
  role: 'app' | 'reduce',
  { source, program, version, assets, ...built }: KeptApp,
  since = -1,
): Promise<void> {
  const app = { ...hashesOf(built), source, program, version, assets };
  await useFiles(db, bagId, [...new Set(fileHashesOf(app))]);
  await db.insert(bagApps).values({ bagId, role, since, app });
}
