// Images of an interpreter's file system, which is all in memory. An image shares the bytes of its files,
// and a file that is written to afterwards gets a copy first.
import type { FileSystem, Node, Stream } from './engine.ts';

/** Each node by its path, a folder before its children, with its fields as they were. */
export type DiskImage = ReadonlyMap<string, { node: Node; fields: Node }>;

/** What is at a path: a file's bytes, a link's target, or for a folder neither. */
export interface Change {
  path: string;
  /** Absent for what was removed. */
  mode?: number;
  mtime?: number;
  content?: Uint8Array | string;
}

const READ_ONLY_SYSTEM = 69;
const CHANGING_CALLS = [
  'setattr',
  'mknod',
  'rename',
  'unlink',
  'rmdir',
  'symlink',
  'write',
  'msync',
];

const isChildren = (contents: Node['contents']): contents is Record<string, Node> =>
  contents !== undefined && !ArrayBuffer.isView(contents);

function copyOf(node: Node): Node {
  return isChildren(node.contents) ? { ...node, contents: { ...node.contents } } : { ...node };
}

function isSame(a: Node, b: Node): boolean {
  if (a.mode !== b.mode || a.link !== b.link || a.usedBytes !== b.usedBytes) return false;
  return isChildren(a.contents) || a.contents === b.contents;
}

export class Disk {
  /** The paths that have been opened for reading alone. Whoever uses them clears them. */
  readonly reads = new Set<string>();
  readonly #fs: FileSystem;
  readonly #imaged = new WeakSet<object>();
  #sealed?: { root: Node; names: unknown[] };

  constructor(fs: FileSystem) {
    this.#fs = fs;
    const { open } = fs;
    fs.open = (...args) => {
      const stream = open(...args);
      if (!stream.isWrite && stream.path) this.reads.add(stream.path);
      return stream;
    };
    // Emscripten asks only the folder that a file leaves.
    const { rename } = fs;
    fs.rename = (from, to) => {
      let { node } = fs.lookupPath(to, { parent: true });
      while (node !== this.#sealed?.root && node !== node.parent) node = node.parent;
      if (node === this.#sealed?.root) throw new fs.ErrnoError(READ_ONLY_SYSTEM);
      rename(from, to);
    };
    for (const name of ['write', 'msync'] as const) {
      const write = fs[name];
      fs[name] = (stream, ...rest) => {
        const { node } = stream;
        if (ArrayBuffer.isView(node.contents) && this.#imaged.delete(node.contents)) {
          node.contents = node.contents.slice();
        }
        return write(stream, ...rest);
      };
    }
  }

  /** Makes a folder of installed code read-only. Images then leave out its thousands of files. */
  seal(folder: string): void {
    const fs = this.#fs;
    const refuse = (): never => {
      throw new fs.ErrnoError(READ_ONLY_SYSTEM);
    };
    const refusals = Object.fromEntries(CHANGING_CALLS.map((name) => [name, refuse]));
    const root = fs.lookupPath(folder).node;
    fs.nameTable.fill(null);
    this.#walk((_, node) => {
      node.node_ops = { ...node.node_ops, ...refusals };
      node.stream_ops = { ...node.stream_ops, ...refusals };
      if (node !== root) fs.hashAddNode(node);
    }, root);
    this.#sealed = { root, names: [...fs.nameTable] };
    this.restore(this.image());
  }

  put(path: string, content: string | Uint8Array): void {
    this.#fs.mkdirTree(path.slice(0, path.lastIndexOf('/')));
    this.#fs.writeFile(path, content, { canOwn: true });
  }

  /** The files that are open for writing. */
  get writers(): Stream[] {
    const streams = this.#fs.streams.filter((stream) => stream?.isWrite) as Stream[];
    return streams.filter(({ node }) => this.#fs.isFile(node.mode));
  }

  isNamed(node: Node): boolean {
    const { contents } = node.parent;
    return isChildren(contents) && contents[node.name] === node;
  }

  image(): DiskImage {
    const image = new Map<string, { node: Node; fields: Node }>();
    this.#walk((path, node) => {
      image.set(path, { node, fields: copyOf(node) });
      if (ArrayBuffer.isView(node.contents)) this.#imaged.add(node.contents);
    });
    return image;
  }

  restore(image: DiskImage): void {
    this.#fs.nameTable = this.#sealed?.names.slice() ?? this.#fs.nameTable.fill(null);
    for (const { node, fields } of image.values()) {
      Object.assign(node, copyOf(fields));
      if (ArrayBuffer.isView(node.contents)) this.#imaged.add(node.contents);
      this.#fs.hashAddNode(node);
    }
  }

  /** Returns what brings back the files as they are now, with the open ones and the current folder. */
  remember(): () => void {
    const fs = this.#fs;
    const { nextInode, currentPath } = fs;
    const image = this.image();
    const open = fs.streams.map(
      (stream) => stream && { stream, node: stream.node, shared: { ...stream.shared } },
    );
    return () => {
      this.restore(image);
      Object.assign(fs, { nextInode, currentPath });
      fs.streams = open.map(
        (each, fd) =>
          each && Object.assign(each.stream, { fd, node: each.node, shared: { ...each.shared } }),
      );
    };
  }

  /** In the order to apply them. */
  changesSince(image: DiskImage): Change[] {
    const changes: Change[] = [];
    const kept = new Set<string>();
    this.#walk((path, node) => {
      const { mode, mtime, contents, usedBytes, link } = node;
      const before = image.get(path)?.fields;
      if (before && this.#fs.isDir(mode) === this.#fs.isDir(before.mode)) kept.add(path);
      if (before && isSame(node, before)) return;
      const content = ArrayBuffer.isView(contents) ? contents.subarray(0, usedBytes) : link;
      changes.push({ path, mode, mtime, content });
    });
    const removed = kept.size === image.size ? [] : [...image.keys()].filter((p) => !kept.has(p));
    return [...removed.reverse().map((path) => ({ path })), ...changes];
  }

  /** The disk must be as `image` has it. */
  apply(changes: readonly Change[], image: DiskImage): void {
    const fs = this.#fs;
    const removed = new Set<string>();
    // A data file is read-only, and yet a task can put another in its place.
    fs.ignorePermissions = true;
    for (const { path, mode, mtime, content } of changes) {
      const before = removed.has(path) ? undefined : image.get(path)?.fields;
      if (before && !fs.isDir(before.mode)) fs.unlink(path);
      if (mode === undefined) {
        if (before && fs.isDir(before.mode)) fs.rmdir(path);
        removed.add(path);
      } else if (typeof content === 'string') fs.symlink(content, path);
      else {
        if (content) this.put(path, content);
        else fs.mkdirTree(path);
        Object.assign(fs.lookupPath(path).node, { mode, mtime });
      }
    }
    fs.ignorePermissions = false;
  }

  #walk(visit: (path: string, node: Node) => void, node = this.#fs.root, path = ''): void {
    visit(path, node);
    if (!isChildren(node.contents) || node === this.#sealed?.root) return;
    for (const [name, child] of Object.entries(node.contents)) {
      this.#walk(visit, child, `${path}/${name}`);
    }
  }
}
