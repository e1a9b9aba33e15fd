// A task's files, all in memory: its data files, which are read-only, and whatever it writes.
import {
  Directory,
  type Fd,
  File,
  Inode,
  OpenDirectory,
  OpenFile,
  PreopenDirectory,
} from '@bjorn3/browser_wasi_shim';
import { overLimit } from '@tabgrid/core';
import { FileHandle, type Quota } from './file-handle.ts';

interface Given {
  stdin: Uint8Array;
  /** In the order that folders list them. */
  data: ReadonlyMap<string, Uint8Array>;
  stderr: Fd;
}

interface DiskLimits {
  outputBytes: number;
  diskBytes: number;
}

/** Nodes are known by their inode numbers. The read-only ones are not saved, but given again. */
export interface DiskImage {
  nextIno: bigint;
  folders: [ino: bigint, entries: [name: string, ino: bigint][]][];
  files: bigint[];
  fds: ({ ino: bigint; offset: bigint; appends: boolean } | 'stderr' | 'root' | undefined)[];
}

/** The shim's own counter runs on from task to task, and so would differ between hosts. */
const NEXT_INO = 'next_ino';

function readOnly(bytes: Uint8Array): File {
  // The constructor would copy the bytes.
  return Object.assign(new File([], { readonly: true }), { data: bytes });
}

function folderAt(root: Directory, names: string[]): Directory {
  return names.reduce((folder, name) => {
    const child = folder.contents.get(name) ?? new Directory([]);
    if (!(child instanceof Directory)) throw new Error(`${name} is both a data file and a folder.`);
    folder.contents.set(name, child);
    return child;
  }, root);
}

function* filesUnder(node: Inode | undefined, path: string[]): Generator<[string, Uint8Array]> {
  if (node instanceof File && !node.readonly) yield [path.join('/'), node.data];
  if (!(node instanceof Directory)) return;
  for (const [name, child] of node.contents) yield* filesUnder(child, [...path, name]);
}

export class Disk {
  readonly fds: Fd[];
  readonly stdout: File;
  readonly #root: PreopenDirectory;
  readonly #stderr: Fd;
  readonly #limits: DiskLimits;
  readonly #firstNodes: Inode[];
  /** Never too low. It is counted afresh when it seems too high. */
  #usedBytes = Infinity;

  constructor({ stdin, data, stderr }: Given, limits: DiskLimits) {
    Reflect.set(Inode, NEXT_INO, 1n);
    this.#limits = limits;
    this.#stderr = stderr;
    this.stdout = new File([]);
    this.#root = new PreopenDirectory('/', new Map());
    const root = this.#root.dir;
    for (const path of data.keys()) {
      const names = path.split('/').filter((name) => !/^\.{0,2}$/.test(name));
      const file = readOnly(data.get(path) as Uint8Array);
      folderAt(root, names.slice(0, -1)).contents.set(names.at(-1) ?? path, file);
    }
    for (const name of ['out', 'tmp']) if (!root.contents.has(name)) folderAt(root, [name]);
    this.fds = [
      this.#open(readOnly(stdin), false),
      this.#open(this.stdout, true),
      stderr,
      this.#root,
    ];
    this.#firstNodes = this.#nodes();
  }

  /** Takes over the descriptor that the shim has just opened, and gives it the lowest free number. */
  adopt(appends: boolean): number {
    const opened = this.fds.pop() as Fd;
    const free = this.fds.findIndex((fd) => !fd);
    const number = free < 0 ? this.fds.length : free;
    this.fds[number] = opened instanceof OpenFile ? this.#open(opened.file, appends) : opened;
    return number;
  }

  /** What the program wrote outside tmp/, by name. A file in out/ goes by its name there. */
  results(): [string, Uint8Array][] {
    const written = [...filesUnder(this.#root.dir, [])].filter(([path]) => !/^tmp\//.test(path));
    const paths = new Set(written.map(([path]) => path));
    return written.map(([path, bytes]) => {
      const name = path.replace(/^out\//, '');
      return [paths.has(name) ? path : name, bytes];
    });
  }

  /** `contents` are those of the image's `files`. */
  save(): { image: DiskImage; contents: Uint8Array[] } {
    const folders = this.#nodes().filter((node) => node instanceof Directory);
    const files = this.#written();
    const image: DiskImage = {
      nextIno: Reflect.get(Inode, NEXT_INO),
      folders: folders.map(({ ino, contents }) => [
        ino,
        [...contents].map(([name, child]) => [name, child.ino]),
      ]),
      files: files.map(({ ino }) => ino),
      fds: this.fds.map((fd) => {
        if (fd === this.#root) return 'root';
        if (fd instanceof OpenDirectory) return { ino: fd.dir.ino, offset: 0n, appends: false };
        if (!(fd instanceof FileHandle)) return fd && 'stderr';
        return { ino: fd.file.ino, offset: fd.file_pos, appends: fd.appends };
      }),
    };
    return { image, contents: files.map(({ data }) => data) };
  }

  restore({ nextIno, folders, files, fds }: DiskImage, contents: Uint8Array[]): void {
    const nodes = new Map(this.#firstNodes.map((node) => [node.ino, node]));
    const node = <Kind extends Inode>(ino: bigint, blank?: Kind): Kind => {
      const found = nodes.get(ino) ?? (blank && Object.assign(blank, { ino }));
      if (!found) throw new Error('The checkpoint names a file that it does not hold.');
      nodes.set(ino, found);
      return found as Kind;
    };
    for (const [at, ino] of files.entries()) {
      node(ino, new File([])).data = (contents[at] as Uint8Array).slice();
    }
    for (const [ino] of folders) node(ino, new Directory([]));
    for (const [ino, entries] of folders) {
      node<Directory>(ino).contents = new Map(entries.map(([name, child]) => [name, node(child)]));
    }
    const reopened = fds.map((fd) => {
      if (typeof fd !== 'object') return fd && { stderr: this.#stderr, root: this.#root }[fd];
      const target = node<File | Directory>(fd.ino);
      if (target instanceof Directory) return new OpenDirectory(target);
      return Object.assign(this.#open(target, fd.appends), { file_pos: fd.offset });
    });
    this.fds.splice(0, Infinity, ...(reopened as Fd[]));
    Reflect.set(Inode, NEXT_INO, nextIno);
  }

  #open(file: File, appends: boolean): FileHandle {
    return new FileHandle(file, appends, this.#quota);
  }

  readonly #quota: Quota = (file, sizeBytes) => {
    const { outputBytes, diskBytes } = this.#limits;
    if (file === this.stdout) {
      if (sizeBytes <= outputBytes) return;
      const why = overLimit('What the program printed', 'outputBytes', outputBytes);
      throw new Error(`${why}. Write large results to files in out/.`);
    }
    const moreBytes = sizeBytes - file.data.length;
    if (this.#usedBytes + moreBytes > diskBytes) {
      const files = this.#written().filter((each) => each !== this.stdout);
      this.#usedBytes = files.reduce((sum, { data }) => sum + data.length, 0);
      // Few programs check their writes, and a result file that is cut short would pass for whole.
      if (this.#usedBytes + moreBytes > diskBytes) {
        throw new Error(
          "The program's files are over its cap of memory. Raise that with --memory.",
        );
      }
    }
    this.#usedBytes += moreBytes;
  };

  /** All that has a name or is open. */
  #nodes(): Inode[] {
    const nodes = new Set<Inode>([this.stdout, this.#root.dir]);
    for (const fd of this.fds) {
      if (fd instanceof OpenFile) nodes.add(fd.file);
      if (fd instanceof OpenDirectory) nodes.add(fd.dir);
    }
    for (const node of nodes) {
      if (node instanceof Directory) for (const child of node.contents.values()) nodes.add(child);
    }
    return [...nodes];
  }

  #written(): File[] {
    return this.#nodes().filter((node): node is File => node instanceof File && !node.readonly);
  }
}
