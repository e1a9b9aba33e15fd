// The insides of Pyodide that a fresh start needs. Its version is pinned, and the tests run on it.
import type { PyodideAPI } from 'pyodide';
import type { Engine } from '../../common/adapter/emscripten/engine.ts';

export interface PythonEngine extends Engine {
  /** The table of the JavaScript values that Python refers to. Reading past its end throws. */
  __hiwire_get(slot: number): unknown;
  __hiwire_set(slot: number, value: unknown): void;
  pyproxy_new(...args: unknown[]): object;
  pyproxy_destroy(proxy: object, message: string, evenRoundTrips: boolean): void;
  _emscripten_dlopen_promise(path: number, flags: number): number;
  _Py_IncRef(object: number): void;
  _PyType_Modified(type: number): void;
  /** Writes the running calls to stdout, the latest first. */
  _dump_traceback(): void;
  API: { fatal_error(thrown: unknown): never };
}

export interface Interpreter {
  pyodide: PyodideAPI;
  engine: PythonEngine;
  /** The slot of each JavaScript value in that table. */
  slots: Map<unknown, number>;
}
