// The app that runs a WASI command.
import {
  assetName,
  type HostedTask,
  type SetupTask,
  type Sources,
  type TaskTexts,
} from '@tabgrid/core';
import { prepared } from '../../common/adapter/prepared.ts';
import { runCommand } from './command.ts';
import type { Settings } from './settings.ts';
import type { Saved } from './snapshot.ts';

declare const TABGRID_SETTINGS: Settings;

let worker: { module: WebAssembly.Module; start: Sources } | undefined;
/** Programs cannot write to data files, so one copy serves task after task. */
const data = new Map<string, Uint8Array>();

export async function prepareWorker(bag: SetupTask, sources: Sources): Promise<void> {
  const bytes = (await bag.file(assetName('program.wasm'))) as Uint8Array<ArrayBuffer>;
  worker = { module: await WebAssembly.compile(bytes), start: sources };
}

export async function runOnText(texts: TaskTexts, task: HostedTask<Saved>): Promise<string> {
  const wanted = new Set(task.files);
  for (const name of data.keys()) if (!wanted.has(name)) data.delete(name);
  for (const name of wanted) if (!data.has(name)) data.set(name, await task.file(name));
  return runCommand({ ...prepared(worker), data, settings: TABGRID_SETTINGS }, texts, task);
}
