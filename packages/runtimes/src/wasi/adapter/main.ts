// The app that runs a WASI command.
import { type AppTask, assetName, type Json } from '@tabgrid/core';
import { runCommand } from './command.ts';
import type { Settings } from './settings.ts';
import type { Saved } from './snapshot.ts';

declare const SETTINGS: Settings;

let module: WebAssembly.Module | undefined;
/** Programs cannot write to data files, so one copy serves task after task. */
const data = new Map<string, Uint8Array>();

export default async function run(input: Json, task: AppTask<Saved>): Promise<unknown> {
  module ??= await WebAssembly.compile(
    (await task.file(assetName('program.wasm'))) as Uint8Array<ArrayBuffer>,
  );
  const wanted = new Set(task.files);
  for (const name of data.keys()) if (!wanted.has(name)) data.delete(name);
  for (const name of wanted) if (!data.has(name)) data.set(name, await task.file(name));
  return runCommand({ module, data, settings: SETTINGS }, input, task);
}
