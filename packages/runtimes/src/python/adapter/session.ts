// The JavaScript half of a Python task. Only text and bytes cross over, so no proxy can be leaked.
import {
  type HostedTask,
  NO_PARENT_INPUTS,
  type Preview,
  type SetupTask,
  type Sources,
  type TaskTexts,
} from '@tabgrid/core';
import type { CommandSettings } from '../../common/adapter/command.ts';
import { checkpointer } from '../../common/adapter/emscripten/checkpoints.ts';
import { FOLDER, Workspace } from '../../common/adapter/emscripten/workspace.ts';
import type { Interpreter } from './emscripten.ts';
import { HeapImage } from './heap.ts';
import { MODULES } from './modules.ts';
import { numpyPatcher } from './numpy.ts';
import { explainOverflows } from './overflow.ts';

export interface Package {
  /** One of the bag's data files, or else one of its assets. */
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
  /** Present if the app runs as a plain script. `imports` are made once, for all of its tasks. */
  script?: CommandSettings & { imports: string[] };
}

export interface Session {
  run(texts: TaskTexts, task: HostedTask): Promise<string>;
  /** Whether the next task can have a fresh start. */
  isReusable(): boolean;
}

/** tabgrid/session.py. Only an app that awaits something answers with a promise. */
interface PythonSession {
  prepare(job: string, bridge: object): string | Promise<string>;
  execute(job: string, bridge: object): string | Promise<string>;
  run_script(job: string): string;
  snapshot(): Uint8Array;
  picture(): string;
}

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
  const packages = settings.packages.map(({ file }) => file);
  const workspace = new Workspace(engine.FS, sources, settings.files, packages);
  const { disk, streams } = workspace;
  const sitePackages = pyodide.runPython('import site; site.getsitepackages()[0]');
  for (const [name, source] of Object.entries(MODULES)) {
    disk.put(`${sitePackages}/tabgrid/${name}.py`, source);
  }
  disk.seal('/lib');
  pyodide.setStdout({ write: streams.writeStdout });
  pyodide.setStderr({ write: streams.writeStderr });
  pyodide.setStdin({ read: streams.read });
  explainOverflows(interpreter, settings.sources);
  await workspace.lay(bag);
  const { prepare, execute, run_script, snapshot, picture }: PythonSession = pyodide
    .pyimport('tabgrid.session')
    .Session(FOLDER, JSON.stringify(settings));
  const restoreUnimported = disk.remember();

  let epoch = 0;
  const setupJob = JSON.stringify({ files: workspace.common, key: sources.firstDraw });
  const prepared = await prepare(setupJob, {
    ...numpyPatcher(engine),
    random: () => bag.random(),
    /** Makes a callback of asyncio's do nothing once its task is over. */
    own(callback: () => unknown): () => unknown {
      const born = epoch;
      return () => born === epoch && callback();
    },
  });
  streams.flush();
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

  async function runApp(texts: TaskTexts, task: HostedTask): Promise<string> {
    const { names, files, restored, mark, saveFile, finish } = await workspace.open(task);
    // The app's top level may run again, before the first statement of `run`.
    mark('import');
    const job = JSON.stringify({
      ...texts,
      noParentInputs: NO_PARENT_INPUTS,
      files: names,
      index: task.index,
      key: sources.firstDraw,
    });
    const reply = await execute(job, {
      restored,
      random: () => task.random(),
      mark,
      enter_setup: () => sources.enterSetup(),
      is_writing: () => disk.writers.length > 0,
      checkpoint: checkpointer(task, files, snapshot, settings.checkpointBytes),
      preview: () => task.preview(draw),
      save_file: saveFile,
    });
    epoch++;
    streams.flush();
    const output = outputOf(reply) as string;
    await finish();
    return output;
  }

  function run(texts: TaskTexts, task: HostedTask): Promise<string> {
    heap.restore();
    restoreDisk();
    if (!settings.script) return runApp(texts, task);
    return workspace.runScript(settings.script, texts, task, (args, env) => {
      const reply = JSON.parse(run_script(JSON.stringify({ args, env, key: sources.firstDraw })));
      return reply.output ?? reply;
    });
  }
  return { run, isReusable: () => heap.isRestorable };
}
