// The JavaScript half of a Python task. Only text and bytes cross over, so no proxy can be leaked.
import {
  type HostedTask,
  NO_PARENT_INPUTS,
  type Preview,
  type SetupTask,
  type Sources,
  type TaskTexts,
} from '@tabgrid/core';
import { returnLeftFiles } from '../../common/adapter/left-files.ts';
import { checkpointer, savedOf } from './checkpoints.ts';
import { Disk } from './disk.ts';
import type { Interpreter } from './emscripten.ts';
import { HeapImage } from './heap.ts';
import { logOutput } from './log.ts';
import { MODULES } from './modules.ts';
import { WorkingFiles } from './working-files.ts';

export interface Package {
  /** One of the bag's data files. */
  file: string;
  /** Pyodide's name for it, when it is a shared library and not a wheel. */
  library?: string;
}

export interface Settings {
  app: string;
  /** The app and its modules in base64, by name. Python itself works out their encodings. */
  sources: Record<string, string>;
  /** The data files that every task has. */
  files: string[];
  checkpointBytes: number;
  packages: Package[];
  /** Where Pyodide publishes its wheels, and their names by the module that they provide. */
  published: { url: string; wheels: Record<string, string> };
}

export interface Session {
  run(texts: TaskTexts, task: HostedTask): Promise<string>;
  /** Whether the next task can have a fresh start. */
  isReusable(): boolean;
}

/** tabgrid/session.py */
interface PythonSession {
  prepare(job: string, bridge: object): Promise<string>;
  execute(job: string, bridge: object): Promise<string>;
  snapshot(): Uint8Array;
  picture(): string;
}

const FOLDER = '/app';
const READ_ONLY = 0o444;

function outputOf(reply: string): unknown {
  const { output, message, traceback } = JSON.parse(reply);
  if (message !== undefined) throw Object.assign(new Error(message), { traceback });
  return output;
}

/** Imports the app and runs its `setup`. Every task then starts from that moment. */
export async function openSession(
  interpreter: Interpreter,
  settings: Settings,
  bag: SetupTask,
  sources: Sources,
): Promise<Session> {
  const { pyodide, engine } = interpreter;
  const disk = new Disk(engine.FS);
  const isData = (name: string): boolean => !settings.packages.some(({ file }) => file === name);
  // Python reads files without waiting, so they must all be there before it starts.
  const lay = async (from: SetupTask, names: string[]): Promise<void> => {
    // Two names, such as "a" and "./a", may be one path.
    for (const name of names) disk.put(`${FOLDER}/${name}`, await from.file(name));
    for (const name of names) engine.FS.chmod(`${FOLDER}/${name}`, READ_ONLY);
  };
  const sitePackages = pyodide.runPython('import site; site.getsitepackages()[0]');
  for (const [name, source] of Object.entries(MODULES)) {
    disk.put(`${sitePackages}/tabgrid/${name}.py`, source);
  }
  const flushLog = logOutput(pyodide);
  const common = settings.files.filter(isData);
  await lay(bag, common);
  const { prepare, execute, snapshot, picture }: PythonSession = pyodide
    .pyimport('tabgrid.session')
    .Session(FOLDER, JSON.stringify(settings));
  const restoreUnimported = disk.remember();

  let epoch = 0;
  const setupJob = JSON.stringify({ files: common, key: sources.firstDraw });
  const prepared = await prepare(setupJob, {
    random: () => bag.random(),
    /** Makes a callback of asyncio's do nothing once its task is over. */
    own(callback: () => unknown): () => unknown {
      const born = epoch;
      return () => born === epoch && callback();
    },
  }).finally(flushLog);
  const importsAgain = outputOf(prepared);
  // Pyodide tidies up after a call once its promise has settled.
  await new Promise((resolve) => setTimeout(resolve));
  const heap = new HeapImage(interpreter);
  const restoreDisk = importsAgain ? restoreUnimported : disk.remember();

  const draw = (): Preview => {
    const { preview, message } = JSON.parse(picture());
    if (message !== undefined) throw new Error(message);
    return preview;
  };

  async function run(texts: TaskTexts, task: HostedTask): Promise<string> {
    heap.restore();
    restoreDisk();
    const names = task.files.filter(isData);
    await lay(
      task,
      names.filter((name) => !common.includes(name)),
    );
    const saved = savedOf(task.restored);
    const files = new WorkingFiles(disk, 1000 * sources.startSeconds, saved?.files);
    const mark = (place: string): void => {
      sources.mark(place);
      files.mark(place);
    };
    // The app's top level may run again, before the first statement of `run`.
    mark('import');
    const job = JSON.stringify({
      ...texts,
      noParentInputs: NO_PARENT_INPUTS,
      files: names,
      index: task.index,
      key: sources.firstDraw,
    });
    const saves = new Map<string, Promise<unknown>>();
    const reply = await execute(job, {
      restored: saved?.pickle,
      random: () => task.random(),
      mark,
      enter_setup: () => sources.enterSetup(),
      is_writing: () => disk.writers.length > 0,
      checkpoint: checkpointer(task, files, snapshot, settings.checkpointBytes),
      preview: () => task.preview(draw),
      save_file(name: string, bytes: Uint8Array): void {
        const saving = Promise.all([saves.get(name), task.saveFile(name, bytes)]);
        saves.set(name, saving);
      },
    });
    epoch++;
    flushLog();
    await Promise.all(saves.values());
    const output = outputOf(reply) as string;
    const left = files.leftIn(FOLDER).filter(([name]) => !saves.has(name));
    await returnLeftFiles(task, left);
    return output;
  }
  return { run, isReusable: () => heap.isRestorable };
}
