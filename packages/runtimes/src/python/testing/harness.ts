import { readValue, writeValue } from '@tabgrid/core';
// Runs Python apps under Node, with the worker's own sources and checkpoint format.
import { loadPyodide } from 'pyodide';
import createEngine from 'pyodide/pyodide.asm.mjs';
import { vi } from 'vitest';
import {
  decodeCheckpoint,
  encodeCheckpoint,
} from '../../../../../apps/web/src/sandbox/worker/checkpoint-format.ts';
import {
  CurrentSources,
  TaskSources,
} from '../../../../../apps/web/src/sandbox/worker/task-sources.ts';
import { Disk } from '../adapter/disk.ts';
import { HeapImage } from '../adapter/heap.ts';
import { openSession } from '../adapter/session.ts';
import { startInterpreter } from '../adapter/start.ts';

export const START_SECONDS = 2e9;
const published = { url: 'https://wheels.test/', wheels: { numpy: 'numpy-2-wasm32.whl' } };
const bagOf = (seed) => ({ seed, clock: [{ index: 0, seconds: START_SECONDS }] });
const sources = new CurrentSources(new TaskSources(bagOf(0)));

export const interpreter = await startInterpreter(loadPyodide, createEngine, sources);
const nextTurn = () => new Promise((resolve) => setTimeout(resolve));

/** The tests share one interpreter, which in a worker serves one app. So it is wound back for each. */
let unused: (() => void) | undefined;
let latest: object;

async function open(source, { name = 'app.py', modules = {}, data = {}, seed = 0, ...rest }) {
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
    published,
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

/** A task that saves at every checkpoint, and may start from one. */
export function taskOf({ index = 0, from = undefined, data = {}, seed = 0 } = {}) {
  const saved = from && decodeCheckpoint(from);
  let own = new TaskSources(bagOf(seed), index);
  const task = {
    index,
    restored: saved?.state,
    random: () => own.random(),
    files: Object.keys(data),
    file: vi.fn(async (name) => new TextEncoder().encode(data[name])),
    saveFile: vi.fn(async () => {}),
    saves: [],
    begin() {
      own = new TaskSources(bagOf(seed), index);
      if (saved) own.resumeFrom(saved.random, saved.sources);
      return own;
    },
    checkpoint(state, progress) {
      own.atCheckpoint();
      if (state === undefined) return;
      task.saves.push({ bytes: encodeCheckpoint({ step: 1, ...own.save(), state }), progress });
    },
  };
  return task;
}
