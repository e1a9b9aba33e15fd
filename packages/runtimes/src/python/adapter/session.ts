// The JavaScript half of a Python task. Only text and bytes cross over, so no proxy can be leaked.
import type { AppTask, Json, Preview } from '@tabgrid/core';
import type { PyodideAPI } from 'pyodide';
import { logOutput } from './log.ts';
import { MODULES } from './modules.ts';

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
  packages: Package[];
  /** Where Pyodide publishes its wheels, and their names by the module that they provide. */
  published: { url: string; wheels: Record<string, string> };
}

export type Session = (input: Json, task: AppTask) => Promise<unknown>;

/** tabgrid/session.py */
interface PythonSession {
  tidy(names: string): string;
  execute(job: string, bridge: object): Promise<string>;
  snapshot(): Uint8Array;
  picture(): string;
}

const FOLDER = '/app';
const READ_ONLY = 0o444;

function pickleOf(restored: unknown): Uint8Array | undefined {
  if (restored === undefined) return undefined;
  const pickle = (restored as { pickle?: unknown } | null)?.pickle;
  if (pickle instanceof Uint8Array) return pickle;
  throw new Error('The checkpoint is unreadable: it is not that of a Python app.');
}

export function openSession(pyodide: PyodideAPI, settings: Settings): Session {
  const { FS } = pyodide;
  const put = (path: string, content: string | Uint8Array): void => {
    FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
    FS.writeFile(path, content, { canOwn: true });
  };
  const sitePackages = pyodide.runPython('import site; site.getsitepackages()[0]');
  for (const [name, source] of Object.entries(MODULES)) {
    put(`${sitePackages}/tabgrid/${name}.py`, source);
  }
  const flushLog = logOutput(pyodide);
  const python: PythonSession = pyodide
    .pyimport('tabgrid.session')
    .Session(FOLDER, JSON.stringify(settings));
  // The getter runs only when a save is due, so other checkpoints pickle nothing.
  const state = {
    get pickle(): Uint8Array {
      return python.snapshot();
    },
  };
  const picture = (): Preview => {
    const { preview, message } = JSON.parse(python.picture());
    if (message !== undefined) throw new Error(message);
    return preview;
  };

  return async (input, task) => {
    const files = task.files.filter((name) => !settings.packages.some(({ file }) => file === name));
    // Python reads files without waiting, so they must all be there before it starts.
    for (const name of JSON.parse(python.tidy(JSON.stringify(files)))) {
      put(`${FOLDER}/${name}`, await task.file(name));
      FS.chmod(`${FOLDER}/${name}`, READ_ONLY);
    }
    const job = JSON.stringify({ input, files, index: task.index, parents: task.parents });
    const saves: Promise<void>[] = [];
    const reply = await python.execute(job, {
      restored: pickleOf(task.restored),
      random: () => task.random(),
      // A save is sent before `checkpoint` returns, so Python need not wait for its promise.
      checkpoint: (hasState: boolean, progress?: number) =>
        void task.checkpoint(hasState ? state : undefined, progress),
      preview: () => task.preview(picture),
      save_file: (name: string, bytes: Uint8Array) => void saves.push(task.saveFile(name, bytes)),
    });
    flushLog();
    await Promise.all(saves);
    const { output, message, traceback } = JSON.parse(reply);
    if (message !== undefined) throw Object.assign(new Error(message), { traceback });
    return output;
  };
}
