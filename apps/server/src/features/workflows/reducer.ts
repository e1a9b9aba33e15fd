// `--reduce`: one last task, with an app of its own.
import { type KeptApp, OWN_APP, type ProgramRefs, type SizedFile } from '@tabgrid/core';
import { insertRows } from '../../platform/database/bulk.ts';
import type { Backend } from '../../store/backend.ts';
import { tasks } from '../../store/schema/schema.ts';
import type { AppRequest } from '../bags/store-app.ts';
import { REDUCE_ID } from './linker.ts';

export const REDUCE_INPUT = JSON.stringify({ id: REDUCE_ID });

/** These say how the rows' program is run, and the reduce is another. */
export const NOT_A_COMMAND = {
  args: undefined,
  env: undefined,
  stdin: undefined,
  stdout: undefined,
  okExit: undefined,
};

export function reduceRequest(
  bag: Omit<AppRequest, keyof ProgramRefs>,
  reduce: ProgramRefs,
): AppRequest {
  return { ...bag, source: undefined, ...reduce, ...NOT_A_COMMAND };
}

/** The app and its runtime's assets, which reach a host as the task's own files. */
export async function reduceFiles({ files }: Backend, app: KeptApp): Promise<SizedFile[]> {
  return [...(await files.require([{ name: OWN_APP, hash: app.appHash }])), ...app.assets];
}

export async function addReduceTask(
  backend: Backend,
  app: KeptApp,
  task: { bagId: number; index: number; cost: number; traits?: number },
): Promise<void> {
  const files = await reduceFiles(backend, app);
  const row = {
    ...task,
    traits: task.traits ?? 0,
    input: REDUCE_INPUT,
    files,
    rank: 0,
    turn: task.index,
  };
  await insertRows(backend.db, tasks, [row], Object.keys(row) as (keyof typeof row)[]);
}
