// `--reduce`: one last task, with an app of its own.
import { type NewBag, OWN_APP, type SizedFile } from '@tabgrid/core';
import { insertRows } from '../../platform/database/bulk.ts';
import type { Backend } from '../../store/backend.ts';
import { useFiles } from '../../store/files/catalogue.ts';
import { type AppHashes, tasks } from '../../store/schema/schema.ts';
import { storeApp } from '../bags/store-app.ts';
import { REDUCE_ID } from './linker.ts';

export interface Reducer {
  readonly app: AppHashes;
  /** The app and its runtime's assets, which reach a host as the task's own files. */
  readonly files: SizedFile[];
}

/** These say how the rows' program is run, and the reduce is another. */
const NOT_A_COMMAND = {
  args: undefined,
  env: undefined,
  stdin: undefined,
  stdout: undefined,
  okExit: undefined,
};

export async function storeReducer(backend: Backend, bag: NewBag): Promise<Reducer | undefined> {
  if (!bag.reduce) return undefined;
  const stored = await storeApp(backend, { ...bag, ...bag.reduce, ...NOT_A_COMMAND });
  const { appHash, sourceMapHash, comparatorHash, assets } = stored;
  const code = await backend.files.require([{ name: OWN_APP, hash: appHash }]);
  return { app: { appHash, sourceMapHash, comparatorHash }, files: [...code, ...assets] };
}

export async function addReduceTask(
  { db }: Backend,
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
