// The module that hosts run for a JavaScript bag. The app's own module is the body of a function,
// which each task calls anew, so no variable outlives a task.
import type { HostedTask, Json, SetupTask, Sources } from '@tabgrid/core';
import { BuiltIns } from '../../common/adapter/built-ins.ts';
import { prepared } from '../../common/adapter/prepared.ts';
import { marksFor, powers } from './helpers.ts';
import { trackLeftovers } from './leftovers.ts';
import { protect } from './shared.ts';

/** For an app with a `setup`, the data files that every task has. */
declare const TABGRID_SETTINGS: { setupFiles?: string[] };
declare function TABGRID_APP(helpers: object): Promise<{ default: unknown; setup?: unknown }>;

interface Worker {
  sources: Sources;
  shared: unknown;
  tidy(): boolean;
}

let worker: Worker | undefined;

function evaluate(sources: Sources): ReturnType<typeof TABGRID_APP> {
  return TABGRID_APP({ ...powers, ...marksFor(sources) });
}

async function setUp(bag: SetupTask, sources: Sources, files: string[]): Promise<unknown> {
  const { setup } = await evaluate(sources);
  if (typeof setup !== 'function') throw new Error('The app exports a setup that is no function.');
  // The worker also has its first task's own files.
  const file: SetupTask['file'] = async (name, range) => {
    if (files.includes(name) || !bag.files.includes(name)) return bag.file(name, range);
    throw new Error(`${name} is one task's file, and setup can read only those of every task.`);
  };
  return setup({ files: [...files], file, random: bag.random });
}

export async function prepareWorker(bag: SetupTask, sources: Sources): Promise<void> {
  const closers = trackLeftovers();
  const builtIns = new BuiltIns();
  const { setupFiles } = TABGRID_SETTINGS;
  const shared = setupFiles && (await setUp(bag, sources, setupFiles));
  // What the set-up opened, such as a graphics device, stays open. Its changes to built-ins do not
  // stay, since the app's top level makes them again for each task.
  closers.length = 0;
  const isWhole = builtIns.restore();
  const restoreShared = protect(shared);
  worker = {
    sources,
    shared,
    tidy(): boolean {
      if (!isWhole || !builtIns.restore()) return false;
      for (const close of closers.splice(0)) close();
      performance.clearMarks();
      performance.clearMeasures();
      self.onerror = self.onunhandledrejection = self.onmessage = null;
      return restoreShared();
    },
  };
}

export default async function run(input: Json, task: HostedTask): Promise<unknown> {
  const { sources, shared } = prepared(worker);
  Object.defineProperty(task, 'shared', { value: shared, enumerable: true });
  const { default: app } = await evaluate(sources);
  if (typeof app === 'function') return app(input, task);
  throw new Error(
    'The app has no default export that is a function. ' +
      'Write: export default function run(input, task) { ... }',
  );
}

export function tidyWorker(): boolean {
  return prepared(worker).tidy();
}
