// What a task's file system is made of. All of it is plain data, known by inode numbers.

interface Common {
  ino: number;
  links: number;
  accessedNs: bigint;
  modifiedNs: bigint;
}

export interface FileNode extends Common {
  kind: 'file';
  /** The start of a buffer that may be larger, and is zeros past it. */
  data: Uint8Array;
  /** A data file, whose bytes are shared by all tasks. */
  isGiven?: true;
}

export interface Folder extends Common {
  kind: 'folder';
  parent: number;
  /** An entry keeps its turn in a listing, so one that is under way misses nothing when others go. */
  entries: Map<string, { ino: number; turn: number }>;
  nextTurn: number;
}

export interface Link extends Common {
  kind: 'link';
  target: string;
}

export interface Device extends Common {
  kind: 'null' | 'zero' | 'random' | 'stderr';
}

export type FsNode = FileNode | Folder | Link | Device;

export interface Descriptor {
  ino: number;
  offset: number;
  flags: number;
  rights: bigint;
  inheriting: bigint;
  isPreopened?: true;
}

/** As WASI numbers them. Our stderr is like a pipe, which has no number. */
export const FILE_TYPES = { file: 4, folder: 3, link: 7, null: 2, zero: 2, random: 2, stderr: 0 };

const bits = (...numbers: number[]): bigint =>
  numbers.reduce((all, bit) => all | (1n << BigInt(bit)), 0n);

export const RIGHTS = {
  read: bits(1),
  seek: bits(2),
  tell: bits(5),
  write: bits(6),
  allocate: bits(8),
  setSize: bits(22),
  ofFile: bits(0, 1, 2, 3, 4, 5, 6, 7, 8, 21, 22, 23, 27),
  ofFolder: bits(3, 4, 7, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 20, 21, 23, 24, 25, 26),
};

export const APPENDS = 1;
