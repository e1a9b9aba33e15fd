// The insides of an Emscripten program that a fresh start needs. Pyodide's and webR's versions are
// pinned, and the tests run on them.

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
  node_ops: object;
  stream_ops: object;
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
  getDevice(id: number): { stream_ops: Record<'read' | 'write', Transfer> };
  lookupPath(path: string, options?: { parent: boolean }): { node: Node };
  ErrnoError: new (code: number) => object;
  rename(from: string, to: string): void;
  isDir(mode: number): boolean;
  isFile(mode: number): boolean;
  mkdirTree(path: string): void;
  writeFile(path: string, content: string | Uint8Array, options?: { canOwn: boolean }): void;
  symlink(target: string, path: string): void;
  chdir(path: string): void;
  chmod(path: string, mode: number): void;
  rmdir(path: string): void;
  unlink(path: string): void;
}

export interface Engine {
  FS: FileSystem;
  HEAPU8: Uint8Array;
  wasmTable: WebAssembly.Table;
  /** Puts a function where the program can call it, and returns its address. */
  addFunction(call: (...values: number[]) => unknown, signature: string): number;
  UTF8ToString(at: number): string;
  _sbrk(increment: number): number;
  _emscripten_stack_get_end(): number;
  _emscripten_stack_get_current(): number;
  __emscripten_stack_restore(pointer: number): void;
}
