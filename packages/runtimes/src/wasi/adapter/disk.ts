// A task's files, all in memory: its data files, which are read-only, and whatever it writes.
import { fail } from './errno.ts';
import {
  APPENDS,
  type Descriptor,
  type FileNode,
  type Folder,
  type FsNode,
  RIGHTS,
} from './nodes.ts';

interface Given {
  stdin: Uint8Array;
  /** In the order that folders list them. */
  data: ReadonlyMap<string, Uint8Array>;
  startSeconds: number;
}

interface DiskLimits {
  diskBytes: number;
  /** Throws if stdout may not grow to this size. */
  checkStdout(sizeBytes: number): void;
}

/** A file that the task wrote has no `data` here, and neither has a data file. */
export interface DiskImage {
  nextIno: number;
  nodes: (FsNode | Omit<FileNode, 'data'>)[];
  fds: (Descriptor | undefined)[];
}

/** Where a path leads. `node` is absent if its last name is free. */
export interface Place {
  folder: Folder;
  name: string;
  node?: FsNode;
  endsInSlash: boolean;
}

type Content<Kind> = Kind extends FsNode
  ? Omit<Kind, 'ino' | 'links' | 'accessedNs' | 'modifiedNs'>
  : never;

const MOST_LINKS_FOLLOWED = 40;
const MOST_OPEN = 65_536;
const NAME_CHARACTERS = 255;
/** About what a node takes here, so that a flood of empty files is bounded too. */
const NODE_BYTES = 256;
/** The turns of `.` and `..`. */
const FIRST_TURN = 2;

export class Disk {
  fds: (Descriptor | undefined)[];
  readonly #limits: DiskLimits;
  readonly #startNs: bigint;
  readonly #given = new Map<number, Uint8Array>();
  readonly #inos: { root: number; devices: number; stdout: number };
  #nodes = new Map<number, FsNode>();
  #nextIno = 1;
  #usedBytes = 0;

  constructor({ stdin, data, startSeconds }: Given, limits: DiskLimits) {
    this.#limits = limits;
    this.#startNs = BigInt(startSeconds) * 1_000_000_000n;
    const root = this.newFolder();
    const given = (bytes: Uint8Array): FsNode => {
      const node = this.create({ kind: 'file', data: bytes, isGiven: true });
      this.#given.set(node.ino, bytes);
      return node;
    };
    for (const [path, bytes] of data) {
      const names = path.split('/').filter((name) => !/^\.{0,2}$/.test(name));
      this.link(this.#folderAt(root, names.slice(0, -1)), names.at(-1) ?? path, given(bytes));
    }
    for (const name of ['out', 'tmp']) if (!root.entries.has(name)) this.#folderAt(root, [name]);
    const streams = {
      stdin: given(stdin),
      stdout: this.create({ kind: 'file', data: new Uint8Array() }),
      stderr: this.create({ kind: 'stderr' }),
    };
    const devices = this.newFolder(root);
    devices.links = 1;
    for (const [name, node] of Object.entries(streams)) this.link(devices, name, node);
    for (const [name, kind] of [
      ['null', 'null'],
      ['zero', 'zero'],
      ['random', 'random'],
      ['urandom', 'random'],
    ] as const) {
      this.link(devices, name, this.create({ kind }));
    }
    root.links = 1;
    this.#inos = { root: root.ino, devices: devices.ino, stdout: streams.stdout.ino };
    const stream = ({ ino }: FsNode, without: bigint): Descriptor => {
      return {
        ino,
        offset: 0,
        flags: without === RIGHTS.read ? APPENDS : 0,
        rights: RIGHTS.ofFile & ~without,
        inheriting: 0n,
      };
    };
    this.fds = [
      stream(streams.stdin, RIGHTS.write),
      stream(streams.stdout, RIGHTS.read),
      stream(streams.stderr, RIGHTS.read),
      {
        ino: root.ino,
        offset: 0,
        flags: 0,
        rights: RIGHTS.ofFolder,
        inheriting: RIGHTS.ofFolder | RIGHTS.ofFile,
        isPreopened: true,
      },
    ];
    this.#usedBytes = 0;
  }

  get stdout(): FileNode {
    return this.node(this.#inos.stdout) as FileNode;
  }

  node(ino: number): FsNode {
    const node = this.#nodes.get(ino);
    if (node) return node;
    throw new Error('The checkpoint names a file that it does not hold.');
  }

  create(content: Content<FsNode>): FsNode {
    this.#use(NODE_BYTES);
    const times = { accessedNs: this.#startNs, modifiedNs: this.#startNs };
    const node = { ino: this.#nextIno++, links: 0, ...times, ...content };
    this.#nodes.set(node.ino, node);
    return node;
  }

  newFolder(parent?: Folder): Folder {
    const content = {
      kind: 'folder',
      parent: parent?.ino ?? this.#nextIno,
      entries: new Map(),
      nextTurn: FIRST_TURN,
    } as const;
    return this.create(content) as Folder;
  }

  link(folder: Folder, name: string, node: FsNode): void {
    node.links++;
    this.unlink(folder, name);
    folder.entries.set(name, { ino: node.ino, turn: folder.nextTurn++ });
    if (node.kind === 'folder') node.parent = folder.ino;
  }

  unlink(folder: Folder, name: string): void {
    const entry = folder.entries.get(name);
    if (!entry) return;
    folder.entries.delete(name);
    this.node(entry.ino).links--;
    this.#dropIfUnused(entry.ino);
  }

  descriptor(fd: number): Descriptor {
    return this.fds[fd] ?? fail('BADF');
  }

  /** Returns the lowest free number. */
  open(descriptor: Descriptor): number {
    const free = this.fds.indexOf(undefined);
    const fd = free < 0 ? this.fds.length : free;
    if (fd >= MOST_OPEN) fail('MFILE');
    this.fds[fd] = descriptor;
    return fd;
  }

  close(fd: number): void {
    const { ino } = this.descriptor(fd);
    this.fds[fd] = undefined;
    this.#dropIfUnused(ino);
  }

  /** No path leads out of the folder that it starts from. */
  find(fd: number, path: string, followsLast: boolean): Place {
    const start = this.node(this.descriptor(fd).ino);
    if (start.kind !== 'folder') return fail('NOTDIR');
    if (path.includes('\0')) fail('INVAL');
    if (path === '') fail('NOENT');
    const endsInSlash = path.endsWith('/');
    const namesOf = (text: string): string[] =>
      text[0] === '/' ? fail('PERM') : text.split('/').filter(Boolean);
    const names = namesOf(path);
    let folder = start;
    for (let followed = 0; ; ) {
      const name = names.shift() ?? '.';
      if (name.length > NAME_CHARACTERS) fail('NAMETOOLONG');
      if (name === '..' && folder === start) fail('PERM');
      const node = this.#child(folder, name);
      const isLast = names.length === 0;
      if (node?.kind === 'link' && (!isLast || followsLast)) {
        if (++followed > MOST_LINKS_FOLLOWED) fail('LOOP');
        names.unshift(...namesOf(node.target));
      } else if (isLast) {
        if (endsInSlash && node && node.kind !== 'folder') fail('NOTDIR');
        return { folder, name, node, endsInSlash };
      } else folder = !node ? fail('NOENT') : node.kind === 'folder' ? node : fail('NOTDIR');
    }
  }

  resize(file: FileNode, sizeBytes: number): void {
    const { data } = file;
    if (file.ino === this.#inos.stdout) this.#limits.checkStdout(sizeBytes);
    else this.#use(sizeBytes - data.length);
    if (sizeBytes < data.length) file.data = data.slice(0, sizeBytes);
    else if (sizeBytes <= data.buffer.byteLength)
      file.data = new Uint8Array(data.buffer, 0, sizeBytes);
    else {
      file.data = new Uint8Array(
        new ArrayBuffer(Math.max(sizeBytes, Math.ceil(1.5 * data.length))),
        0,
        sizeBytes,
      );
      file.data.set(data);
    }
  }

  /** What the program wrote outside tmp/, by name. A file in out/ goes by its name there. */
  results(): [string, Uint8Array][] {
    return [...this.#filesUnder(this.node(this.#inos.root), [])].filter(
      ([path]) => !/^tmp\//.test(path),
    );
  }

  /** `contents` are those of the files that the task wrote, in the order of the image's nodes. */
  save(): { image: DiskImage; contents: Uint8Array[] } {
    const contents: Uint8Array[] = [];
    const nodes = [...this.#nodes.values()].map((node) => {
      if (node.kind !== 'file') return node;
      const { data, ...rest } = node;
      if (!node.isGiven) contents.push(data);
      return rest;
    });
    return { image: { nextIno: this.#nextIno, nodes, fds: this.fds }, contents };
  }

  restore({ nextIno, nodes, fds }: DiskImage, contents: Uint8Array[]): void {
    let next = 0;
    const whole = nodes.map((node): FsNode => {
      if (node.kind !== 'file') return node;
      return {
        ...node,
        data:
          (node.isGiven ? this.#given.get(node.ino) : contents[next++]?.slice()) ??
          new Uint8Array(),
      };
    });
    // What the task was given is not counted, and came before all that it made.
    const made = whole.filter(({ ino }) => ino >= this.#nextIno);
    this.#usedBytes = made.reduce((sum, node) => sum + this.#bytesOf(node), 0);
    this.#nodes = new Map(whole.map((node) => [node.ino, node]));
    this.#nextIno = nextIno;
    this.fds = fds;
  }

  #bytesOf(node: FsNode): number {
    return NODE_BYTES + (node.kind === 'file' && !node.isGiven ? node.data.length : 0);
  }

  /** Few programs check their writes, and a result file that is cut short would pass for whole. */
  #use(moreBytes: number): void {
    this.#usedBytes += moreBytes;
    if (moreBytes <= 0 || this.#usedBytes <= this.#limits.diskBytes) return;
    throw new Error("The program's files are over its cap of memory. Raise that with --memory.");
  }

  #dropIfUnused(ino: number): void {
    const node = this.node(ino);
    if (node.links > 0 || ino === this.#inos?.stdout || this.fds?.some((open) => open?.ino === ino))
      return;
    this.#nodes.delete(ino);
    this.#usedBytes -= this.#bytesOf(node);
  }

  /** /dev is in no listing, since the root is also the program's working folder. */
  #child(folder: Folder, name: string): FsNode | undefined {
    if (name === '.' || name === '..')
      return name === '.' ? folder : this.#nodes.get(folder.parent);
    const isDevices = name === 'dev' && folder.ino === this.#inos.root;
    const ino = folder.entries.get(name)?.ino ?? (isDevices ? this.#inos.devices : undefined);
    return ino === undefined ? undefined : this.node(ino);
  }

  #folderAt(root: Folder, names: string[]): Folder {
    return names.reduce((folder, name) => {
      const ino = folder.entries.get(name)?.ino;
      const child = ino === undefined ? this.newFolder(folder) : this.node(ino);
      if (child.kind !== 'folder') throw new Error(`${name} is both a data file and a folder.`);
      if (ino === undefined) this.link(folder, name, child);
      return child;
    }, root);
  }

  *#filesUnder(node: FsNode, path: string[]): Generator<[string, Uint8Array]> {
    if (node.kind === 'file' && !node.isGiven) yield [path.join('/'), node.data];
    if (node.kind !== 'folder') return;
    for (const [name, { ino }] of node.entries)
      yield* this.#filesUnder(this.node(ino), [...path, name]);
  }
}
