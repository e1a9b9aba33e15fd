import { assetName, type SetupTask, type Sources } from '@tabgrid/core';
import type { PyodideAPI } from 'pyodide';
import type { Interpreter } from './emscripten.ts';
import type { Package } from './session.ts';
import { startInterpreter } from './start.ts';

const BASE = 'tabgrid://python/';

async function importAsset(task: SetupTask, name: string): Promise<unknown> {
  const source = (await task.file(assetName(name))) as BlobPart;
  return import(URL.createObjectURL(new Blob([source], { type: 'text/javascript' })));
}

/** Pyodide gets its files only through `fetch`, which reaches nothing in the sandbox. */
async function fetching<T>(
  task: SetupTask,
  given: readonly string[],
  work: () => Promise<T>,
): Promise<T> {
  const blocked = fetch;
  globalThis.fetch = async (url): Promise<Response> => {
    const name = decodeURIComponent(String(url).slice(BASE.length));
    const bytes = (await task.file(given.includes(name) ? name : assetName(name))) as BodyInit;
    return new Response(bytes, { headers: { 'content-type': 'application/wasm' } });
  };
  try {
    return await work();
  } finally {
    globalThis.fetch = blocked;
  }
}

/** When its WebAssembly cannot be compiled or given memory, Pyodide logs that and waits for ever. */
function failingLoudly<T>(start: () => Promise<T>): Promise<T> {
  const { instantiateStreaming } = WebAssembly;
  return new Promise<T>((resolve, reject) => {
    WebAssembly.instantiateStreaming = (...given) => {
      const instantiated = instantiateStreaming(...given);
      instantiated.catch(reject);
      return instantiated;
    };
    start().then(resolve, reject);
  }).finally(() => {
    WebAssembly.instantiateStreaming = instantiateStreaming;
  });
}

async function install(pyodide: PyodideAPI, targets: string[]): Promise<void> {
  // Pyodide reports a package that fails, and carries on.
  const faults: string[] = [];
  await pyodide.loadPackage(targets, {
    checkIntegrity: false,
    messageCallback: () => {},
    errorCallback: (fault) => faults.push(fault),
  });
  if (faults.length > 0) throw new Error(`A package could not be installed. ${faults.join('\n')}`);
}

/** Starts Pyodide from the bag's assets. Nothing of the scientist's has a part in that. */
export async function loadInterpreter(task: SetupTask, sources: Sources): Promise<Interpreter> {
  // Pyodide takes this as the sign of a worker that cannot import modules, and refuses to start.
  Object.assign(globalThis, { importScripts: undefined });
  const [loader, engine, lock] = await Promise.all([
    importAsset(task, 'pyodide.mjs') as Promise<typeof import('pyodide')>,
    importAsset(task, 'pyodide.asm.mjs') as Promise<{ default: unknown }>,
    task.file(assetName('pyodide-lock.json')),
  ]);
  const start = (): Promise<Interpreter> =>
    startInterpreter(loader.loadPyodide, engine.default, sources, {
      indexURL: BASE,
      packageBaseUrl: BASE,
      lockFileContents: new TextDecoder().decode(lock),
    });
  return fetching(task, [], () => failingLoudly(start));
}

/** Installs the packages among the bag's files and assets. */
export function installPackages(
  { pyodide }: Interpreter,
  task: SetupTask,
  packages: Package[],
): Promise<void> {
  const libraries = packages.flatMap(({ library }) => library ?? []);
  const wheels = packages.flatMap(({ file, library }) => (library ? [] : BASE + file));
  return fetching(task, task.files, async () => {
    // A wheel's compiled modules are linked as it is installed, so libraries go first.
    await install(pyodide, libraries);
    await install(pyodide, wheels);
  });
}
