// Starts webR's R without webR's own loader, which needs a worker of its own and a network.
import type { Sources } from '@tabgrid/core';
import { parseTarGzip } from 'nanotar';
import type { Engine, FileSystem } from '../../common/adapter/emscripten/engine.ts';
import {
  type Imports,
  redirectDevices,
  redirectImports,
} from '../../common/adapter/emscripten/sources.ts';
import { redirectCollation, reserveCollation } from './collation.ts';

/** R's functions in C, by their own names. Every value is a number or an address. */
export type Api = Record<CName, (...values: number[]) => number>;
type CName =
  | 'malloc'
  | 'setlocale'
  | 'strcmp'
  | 'fflush'
  | 'strlen'
  | 'sbrk'
  | 'emscripten_stack_get_end'
  | 'emscripten_stack_get_current'
  | '_emscripten_stack_restore'
  | 'Rf_initialize_R'
  | 'setup_Rmainloop'
  | 'run_Rmainloop'
  | 'R_set_command_line_arguments'
  | 'R_ParseEvalString'
  | 'R_tryEval'
  | 'R_MakeExternalPtrFn'
  | 'R_PreserveObject'
  | 'Rf_install'
  | 'Rf_lang2'
  | 'Rf_protect'
  | 'Rf_unprotect'
  | 'Rf_allocVector'
  | 'Rf_xlength'
  | 'Rf_getAttrib'
  | 'Rf_setAttrib'
  | 'Rf_mkCharLenCE'
  | 'Rf_translateCharUTF8'
  | 'TYPEOF'
  | 'REAL'
  | 'INTEGER'
  | 'RAW'
  | 'STRING_ELT'
  | 'SET_STRING_ELT'
  | 'VECTOR_ELT'
  | 'SET_VECTOR_ELT';

export interface Interpreter {
  engine: Engine;
  c: Api;
  /** The address of one of R's global variables. */
  addressOf(name: string): number;
}

const ENVIRONMENT = {
  R_HOME: '/usr/lib/R',
  FONTCONFIG_PATH: '/etc/fonts',
  // As in webR: compiled code needs far more of the browser's stack for each call.
  R_ENABLE_JIT: '0',
  TZ: 'UTC',
};

export async function unpack(archive: Uint8Array): Promise<Map<string, Uint8Array>> {
  const items = await parseTarGzip(archive, { filter: ({ type }) => type === 'file' });
  return new Map(items.map(({ name, data = new Uint8Array() }) => [name, data]));
}

export function install(
  fs: FileSystem,
  folder: string,
  files: Iterable<[string, Uint8Array]>,
): void {
  for (const [name, bytes] of files) {
    const path = `${folder}/${name}`;
    fs.mkdirTree(path.slice(0, path.lastIndexOf('/')) || '/');
    fs.writeFile(path, bytes, { canOwn: true });
  }
}

/** Links R's code and lays out its files. R itself has yet to start. */
export async function linkInterpreter(
  glue: string,
  files: Map<string, Uint8Array>,
  sources: Sources,
): Promise<Interpreter> {
  const code = files.get('R.wasm') as Uint8Array<ArrayBuffer>;
  redirectCollation(code);
  const module = await WebAssembly.compile(code);
  let collateIn = (_: Interpreter): void => {};
  let exports: WebAssembly.Exports = {};
  const engine = { noInitialRun: true, noWasmDecoding: true } as unknown as Engine & {
    ENV: object;
  };
  await new Promise((onRuntimeInitialized, onAbort) => {
    Object.assign(engine, {
      onRuntimeInitialized,
      onAbort,
      webr: { handleEvents(): void {}, setPrompt(): void {}, readConsole: () => 0 },
      preRun: [() => Object.assign(engine.ENV, ENVIRONMENT)],
      instantiateWasm(imports: Imports, done: (...linked: unknown[]) => void): void {
        redirectImports(imports, engine, sources);
        const shell = imports.env._emscripten_system as (command: number) => number;
        // R has a shell remove its temporary folder as it exits, and would warn that there is none.
        imports.env._emscripten_system = (command: number) =>
          engine.UTF8ToString(command).startsWith('rm -Rf') ? 0 : shell(command);
        WebAssembly.instantiate(module, imports)
          .then((instance) => {
            exports = instance.exports;
            collateIn = reserveCollation(exports.__indirect_function_table as WebAssembly.Table);
            done(instance, module);
          })
          .catch(onAbort);
      },
    });
    // The glue takes itself to be in no browser, but still needs R's exports to be global.
    const seen = new Proxy(
      { Module: engine, navigator: { language: 'en-US' } },
      { set: (_, name, value) => Reflect.set(globalThis, name, value) },
    );
    const evaluate = new Function(
      'globalThis',
      'read',
      `${glue}\n;readBinary = read; readAsync = async (name) => read(name);`,
    );
    evaluate(seen, (name: string) => files.get(name));
  });
  const c = exports as unknown as Api;
  Object.assign(engine, {
    wasmTable: exports.__indirect_function_table,
    _sbrk: c.sbrk,
    _emscripten_stack_get_end: c.emscripten_stack_get_end,
    _emscripten_stack_get_current: c.emscripten_stack_get_current,
    __emscripten_stack_restore: c._emscripten_stack_restore,
  });
  redirectDevices(engine.FS, sources);
  install(
    engine.FS,
    '',
    [...files].filter(([name]) => name.includes('/')),
  );
  const addressOf = (name: string): number => (exports[name] as WebAssembly.Global).value;
  collateIn({ engine, c, addressOf });
  return { engine, c, addressOf };
}
