// Starts Pyodide with its clocks and random bytes taken from the task.
import type { Sources } from '@tabgrid/core';
import type { loadPyodide } from 'pyodide';
import {
  type Imports,
  redirectDevices,
  redirectImports,
} from '../../common/adapter/emscripten/sources.ts';
import type { Interpreter, PythonEngine } from './emscripten.ts';
import { patchNumpyOnLinking } from './numpy.ts';

type Options = NonNullable<Parameters<typeof loadPyodide>[0]>;
type Factory = (settings: { instantiateWasm(imports: Imports, done: unknown): unknown }) => unknown;

/**
 * Pyodide frees a Python object when JavaScript collects its handle. By then the memory may have been
 * wound back, and the address may be that of another task's object.
 */
const NO_FINALIZER = { register(): void {}, unregister(): void {} };

export async function startInterpreter(
  load: typeof loadPyodide,
  createEngine: unknown,
  sources: Sources,
  options: Options = {},
): Promise<Interpreter> {
  const slots = new Map<unknown, number>();
  let engine: PythonEngine;
  const createPyodideModule: Factory = (settings) => {
    // Emscripten turns its settings into the engine.
    engine = settings as unknown as PythonEngine;
    Object.defineProperty(settings, 'finalizationRegistry', { get: () => NO_FINALIZER, set() {} });
    const instantiate = settings.instantiateWasm;
    settings.instantiateWasm = (imports, done) => {
      redirectImports(imports, engine, sources);
      Object.assign(imports.env, { __hiwire_deduplicate_new: () => slots });
      return instantiate(imports, done);
    };
    return (createEngine as Factory)(settings);
  };
  const pyodide = await load({
    ...options,
    createPyodideModule: createPyodideModule as never,
    // Without a fixed seed, hosts would go through a set of strings in different orders.
    env: { PYTHONHASHSEED: '0', _: 'python' },
  });
  engine = Reflect.get(pyodide, '_module');
  redirectDevices(engine.FS, sources);
  patchNumpyOnLinking(engine);
  return { pyodide, engine, slots };
}
