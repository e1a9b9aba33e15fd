// `--reduce`: one last task, with an app of its own.
import { type NewBag, OWN_APP, type SizedFile } from '@tabgrid/core';
import { storeApp } from '../bags/store-app.ts';
import { insertRows } from '../database/bulk.ts';
import { type AppHashes, tasks } from '../database/schema.ts';
import { useFiles } from '../files/catalogue.ts';
import type { Grid } from '../grid.ts';
import type { BagRow } from '../store/working-set.ts';
import { REDUCE_ID } from './link.ts';

export interface Reducer {
  readonly app: AppHashes;
  /** The app and its runtime's assets, which reach a host as the task's own files. */
  readonly files: SizedFile[];
}

export async function storeReducer(grid: Grid, bag: NewBag): Promise<Reducer | undefined> {
  if (!bag.reduce) return undefined;
  const stored = await storeApp(grid, { ...bag, ...bag.reduce, args: undefined });
  const { appHash, sourceMapHash, comparatorHash, assets } = stored;
  const code = await grid.files.require([{ name: OWN_APP, hash: appHash }]);
  return { app: { appHash, sourceMapHash, comparatorHash }, files: [...code, ...assets] };
}

export async function addReduceTask(
  { db }: Grid,
  { app, files }: Reducer,
  task: { bagId: number; index: number; cost: number; traits?: number },
): Promise<void> {
  const input = JSON.stringify({ id: REDUCE_ID });
  const row = { ...task, traits: task.traits ?? 0, input, files, rank: 0, turn: task.index };
  await insertRows(db, tasks, [row], Object.keys(row) as (keyof typeof row)[]);
  const hashes = [...files.map(({ hash }) => hash), app.sourceMapHash, app.comparatorHash];
  await useFiles(
    db,
    task.bagId,
    hashes.filter((hash) => hash !== null),
  );
}

export function reduceIndexOf(bag: BagRow): number | null {
  return bag.reducer ? bag.total - 1 : null;
}

/** The app that a task runs. */
export function appOf(bag: BagRow, index: number): AppHashes {
  return (index === reduceIndexOf(bag) && bag.reducer) || bag;
}
