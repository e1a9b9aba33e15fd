// Runs Python apps under Node, with the worker's own sources and checkpoint format.

import { defaultLimits, readValue, writeValue } from '@tabgrid/core';
import { loadPyodide } from 'pyodide';
import createEngine from 'pyodide/pyodide.asm.mjs';
import {
  CurrentSources,
  TaskSources,
} from '../../../../../apps/web/src/sandbox/worker/task-sources.ts';
import { Disk } from '../../common/adapter/emscripten/disk.ts';
import { commandSettingsOf } from '../../common/build/command.ts';
import { bagOf, taskOf } from '../../common/testing/task.ts';
import { stdlibPath } from '../../paths.ts';
import { HeapImage } from '../adapter/heap.ts';
import { openSession } from '../adapter/session.ts';
import { startInterpreter } from '../adapter/start.ts';

export { START_SECONDS, taskOf } from '../../common/testing/task.ts';

const sources = new CurrentSources(new TaskSources(bagOf(0)));

export const interpreter = await startInterpreter(loadPyodide, createEngine, sources, {
  stdLibURL: stdlibPath,
});
const nextTurn = () => new Promise((resolve) => setTimeout(resolve));

/** The tests share one interpreter, which in a worker serves one app. So it is wound back for each. */
let unused: (() => void) | undefined;
let latest: object;

async function open(
  source,
  { name = 'app.py', modules = {}, data = {}, seed = 0, script = undefined, ...rest },
) {
  await nextTurn();
  if (unused) unused();
  else {
    const [heap, restoreDisk] = [
      new HeapImage(interpreter),
      new Disk(interpreter.engine.FS).remember(),
    ];
    unused = () => {
      heap.restore();
      restoreDisk();
    };
  }
  const texts = Object.entries({ ...modules, [name]: source });
  const settings = {
    app: name,
    sources: Object.fromEntries(
      texts.map(([at, text]) => [at, Buffer.from(text).toString('base64')]),
    ),
    files: Object.keys(data),
    checkpointBytes: 2 ** 24,
    packages: [],
    script: script && {
      ...commandSettingsOf({ app: { name }, limits: defaultLimits, ...script }),
      imports: [],
    },
    ...rest,
  };
  sources.active = new TaskSources(bagOf(seed));
  const bag = { ...taskOf({ data }), random: sources.active.random };
  return openSession(interpreter, settings, bag, sources);
}

export function appOf(source, options = {}) {
  let session: ReturnType<typeof open>;
  const run = async (input, task) => {
    if (latest !== run) session = open(source, options);
    latest = run;
    const opened = await session;
    await nextTurn();
    sources.active = task.begin();
    const texts = { input: writeValue(input), parents: '{"a":[1]}', parentInputs: '[{"n":2}]' };
    return readValue(await opened.run(texts, task));
  };
  return run;
}
