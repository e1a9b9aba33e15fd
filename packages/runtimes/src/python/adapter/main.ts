// The module that hosts run for a Python bag. A worker starts one interpreter, for all of its tasks.
import type { HostedTask, Json, SetupTask, Sources } from '@tabgrid/core';
import { BuiltIns } from '../../common/adapter/built-ins.ts';
import { prepared } from '../../common/adapter/prepared.ts';
import { loadInterpreter } from './interpreter.ts';
import { openSession, type Session, type Settings } from './session.ts';

declare const TABGRID_SETTINGS: Settings;

let worker: { session: Session; builtIns: BuiltIns } | undefined;

export async function prepareWorker(bag: SetupTask, sources: Sources): Promise<void> {
  let stamps = 0;
  // Emscripten stamps files with this, which must not take the first reading of the task's clock.
  Date.now = () => 1000 * sources.startSeconds + stamps++;
  const interpreter = await loadInterpreter(bag, TABGRID_SETTINGS.packages, sources);
  const session = await openSession(interpreter, TABGRID_SETTINGS, bag, sources);
  const run: Session['run'] = (...task) => {
    stamps = 1;
    return session.run(...task);
  };
  // Python can reach JavaScript's globals, through `import js`.
  worker = { session: { ...session, run }, builtIns: new BuiltIns() };
}

export default function run(input: Json, task: HostedTask): Promise<unknown> {
  return prepared(worker).session.run(input, task);
}

export function tidyWorker(): boolean {
  const { session, builtIns } = prepared(worker);
  return builtIns.restore() && session.isReusable();
}
