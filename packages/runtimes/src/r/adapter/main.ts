// The module that hosts run for an R bag. A worker starts one R, for all of its tasks.
import {
  assetName,
  type HostedTask,
  type SetupTask,
  type Sources,
  type TaskTexts,
} from '@tabgrid/core';
import { countFileStamps } from '../../common/adapter/emscripten/sources.ts';
import { prepared } from '../../common/adapter/prepared.ts';
import { R } from './r.ts';
import { openSession, type Session } from './session.ts';
import type { Settings } from './settings.ts';
import { install, linkInterpreter, unpack } from './start.ts';

declare const TABGRID_SETTINGS: Settings;

let session: Session | undefined;
let starting: Promise<R> | undefined;
let restartStamps = (): void => {};

/** The known task runs in every worker, so that every R's heap has the same history. */
async function start(bag: SetupTask, sources: Sources): Promise<R> {
  restartStamps = countFileStamps(sources);
  const glue = new TextDecoder().decode(await bag.file(assetName('R.js')));
  const files = new Map<string, Uint8Array>();
  for (const name of TABGRID_SETTINGS.archives) {
    for (const file of await unpack(await bag.file(assetName(name)))) files.set(...file);
  }
  const r = new R(await linkInterpreter(glue, files, sources));
  if (r.call('known_task') === '12157665459056928768 1.4142135623730951') return r;
  throw new Error('A task with a known output gave another.');
}

export async function proveRuntime(bag: SetupTask, sources: Sources): Promise<void> {
  starting = start(bag, sources);
  await starting;
}

export async function prepareWorker(bag: SetupTask, sources: Sources): Promise<void> {
  const r = await (starting ?? start(bag, sources));
  for (const name of TABGRID_SETTINGS.packages) {
    const archive = await bag.file(bag.files.includes(name) ? name : assetName(name));
    install(r.engine.FS, '/usr/lib/R/library', await unpack(archive));
  }
  session = await openSession(r, TABGRID_SETTINGS, bag, sources);
}

export function runOnText(texts: TaskTexts, task: HostedTask): Promise<string> {
  restartStamps();
  return prepared(session).run(texts, task);
}

export function tidyWorker(): boolean {
  return prepared(session).isReusable();
}
