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

/** Starts Pyodide from the bag's assets, and installs the packages among its files. */
export async function loadInterpreter(
  task: SetupTask,
  packages: Package[],
  sources: Sources,
): Promise<Interpreter> {
  // Pyodide takes this as the sign of a worker that cannot import modules, and refuses to start.
  Object.assign(globalThis, { importScripts: undefined });
  const [loader, engine, lock] = await Promise.all([
    importAsset(task, 'pyodide.mjs') as Promise<typeof import('pyodide')>,
    importAsset(task, 'pyodide.asm.mjs') as Promise<{ default: unknown }>,
    task.file(assetName('pyodide-lock.json')),
  ]);

  // Pyodide gets its other files only through `fetch`, which reaches nothing in the sandbox.
  const blocked = fetch;
  globalThis.fetch = async (url): Promise<Response> => {
    const name = decodeURIComponent(String(url).slice(BASE.length));
    const given = packages.some(({ file }) => file === name);
    const bytes = (await task.file(given ? name : assetName(name))) as BodyInit;
    return new Response(bytes, { headers: { 'content-type': 'application/wasm' } });
  };
  try {
    const interpreter = await startInterpreter(loader.loadPyodide, engine.default, sources, {
      indexURL: BASE,
      packageBaseUrl: BASE,
      lockFileContents: new TextDecoder().decode(lock),
    });
    // A wheel's compiled modules are linked as it is installed, so libraries go first.
    const libraries = packages.flatMap(({ library }) => library ?? []);
    const wheels = packages.flatMap(({ file, library }) => (library ? [] : BASE + file));
    await install(interpreter.pyodide, libraries);
    await install(interpreter.pyodide, wheels);
    return interpreter;
  } finally {
    globalThis.fetch = blocked;
  }
}
