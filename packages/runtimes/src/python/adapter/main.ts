// The app that hosts run for a Python bag. A worker starts one interpreter, for all of its tasks.
import type { AppTask, Json } from '@tabgrid/core';
import { loadInterpreter } from './interpreter.ts';
import { openSession, type Session, type Settings } from './session.ts';

declare const SETTINGS: Settings;

let session: Session | undefined;

export default async function run(input: Json, task: AppTask): Promise<unknown> {
  session ??= openSession(await loadInterpreter(task, SETTINGS.packages), SETTINGS);
  return session(input, task);
}
