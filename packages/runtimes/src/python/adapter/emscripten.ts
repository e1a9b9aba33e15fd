// The insides of Pyodide that a fresh start needs. Its version is pinned, and the tests run on it.
import type { PyodideAPI } from 'pyodide';

export interface Node {
  id: number;
  name: string;
  parent: Node;
  mode: number;
  rdev: number;
  mtime: number;
  /** A file's bytes, with room to grow, or a folder's children. */
  contents?: Uint8Array | Record<string, Node>;
  usedBytes?: number;
  link?: string;
}

export interface Stream {
  node: Node;
  path?: string;
  isWrite: boolean;
  /** What a duplicate of the descriptor has too. */
  shared: { position: number };
}

type Transfer = (stream: Stream, bytes: Int8Array, offset: number, length: number) => number;

export interface FileSystem {
  root: Node;
  streams: (Stream | null)[];
  nameTable: unknown[];
  nextInode: number;
  currentPath: string;
  ignorePermissions: boolean;
  open(...args: unknown[]): Stream;
  write: Transfer;
  msync: Transfer;
  hashAddNode(node: Node): void;
  getDevice(id: number): { stream_ops: { read: Transfer } };
  lookupPath(path: string): { node: Node };
  isDir(mode: number): boolean;
  isFile(mode: number): boolean;
  mkdirTree(path: string): void;
  writeFile(path: string, content: string | Uint8Array, options?: { canOwn: boolean }): void;
  symlink(target: string, path: string): void;
  chmod(path: string, mode: number): void;
  rmdir(path: string): void;
  unlink(path: string): void;
}

export interface Engine {
  FS: FileSystem;
  HEAPU8: Uint8Array;
  wasmTable: WebAssembly.Table;
  _sbrk(increment: number): number;
  _emscripten_stack_get_end(): number;
  _emscripten_stack_get_current(): number;
  /** The table of the JavaScript values that Python refers to. Reading past its end throws. */
  __hiwire_get(slot: number): unknown;
  __hiwire_set(slot: number, value: unknown): void;
  pyproxy_new(...args: unknown[]): object;
  pyproxy_destroy(proxy: object, message: string, evenRoundTrips: boolean): void;
}

export interface Interpreter {
  pyodide: PyodideAPI;
  engine: Engine;
  /** The slot of each JavaScript value in that table. */
  slots: Map<unknown, number>;
}
