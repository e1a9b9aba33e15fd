// The module that hosts run for a Python bag. A worker starts one interpreter, for all of its tasks.
import type { HostedTask, SetupTask, Sources, TaskTexts } from '@tabgrid/core';
import { BuiltIns } from '../../common/adapter/built-ins.ts';
import { countFileStamps } from '../../common/adapter/emscripten/sources.ts';
import { prepared } from '../../common/adapter/prepared.ts';
import type { Interpreter } from './emscripten.ts';
import { installPackages, loadInterpreter } from './interpreter.ts';
import { openSession, type Session, type Settings } from './session.ts';

declare const TABGRID_SETTINGS: Settings;

let worker: { session: Session; builtIns: BuiltIns } | undefined;
let starting: Promise<Interpreter> | undefined;
let restartStamps = (): void => {};

/** The known task runs in every worker, so that every interpreter's heap has the same history. */
async function start(bag: SetupTask, sources: Sources): Promise<Interpreter> {
  restartStamps = countFileStamps(sources);
  const interpreter = await loadInterpreter(bag, sources);
  const output = interpreter.pyodide.runPython('f"{3 ** 40} {2 ** 0.5}"');
  if (output === '12157665459056928801 1.4142135623730951') return interpreter;
  throw new Error('A task with a known output gave another.');
}

export async function proveRuntime(bag: SetupTask, sources: Sources): Promise<void> {
  starting = start(bag, sources);
  await starting;
}

export async function prepareWorker(bag: SetupTask, sources: Sources): Promise<void> {
  const interpreter = await (starting ?? start(bag, sources));
  await installPackages(interpreter, bag, TABGRID_SETTINGS.packages);
  const session = await openSession(interpreter, TABGRID_SETTINGS, bag, sources);
  const run: Session['run'] = (...task) => {
    restartStamps();
    return session.run(...task);
  };
  // Python can reach JavaScript's globals, through `import js`.
  worker = { session: { ...session, run }, builtIns: new BuiltIns() };
}

export function runOnText(texts: TaskTexts, task: HostedTask): Promise<string> {
  return prepared(worker).session.run(texts, task);
}

export function tidyWorker(): boolean {
  const { session, builtIns } = prepared(worker);
  return builtIns.restore() && session.isReusable();
}
