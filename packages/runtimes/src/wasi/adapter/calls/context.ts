import type { Clocks } from '../clocks.ts';
import type { Disk } from '../disk.ts';
import { fail } from '../errno.ts';
import type { Memory } from '../memory.ts';
import { FILE_TYPES, type FsNode } from '../nodes.ts';

/** What the system calls work on. */
export interface Context {
  args: string[];
  env: string[];
  disk: Disk;
  clocks: Clocks;
  readonly memory: Memory;
  random(): number;
  writeStderr(bytes: Uint8Array): void;
}

/** Each returns nothing, or throws a `Failure`. Addresses and sizes arrive unsigned. */
export type Calls = Record<string, (...args: never[]) => void>;

const [ACCESSED, ACCESSED_NOW, MODIFIED, MODIFIED_NOW] = [1, 2, 4, 8];

export function writeStat({ memory }: Context, node: FsNode, at: number): void {
  const size =
    node.kind === 'file'
      ? node.data.length
      : node.kind === 'link'
        ? new TextEncoder().encode(node.target).length
        : 0;
  const fields = [
    1,
    node.ino,
    FILE_TYPES[node.kind],
    node.links,
    size,
    node.accessedNs,
    node.modifiedNs,
    node.modifiedNs,
  ];
  for (const [nth, field] of fields.entries()) memory.set64(at + 8 * nth, field);
}

export function setTimes(
  { clocks }: Context,
  node: FsNode,
  accessed: bigint,
  modified: bigint,
  flags: number,
): void {
  if ((flags & ACCESSED && flags & ACCESSED_NOW) || (flags & MODIFIED && flags & MODIFIED_NOW))
    fail('INVAL');
  if (flags & (ACCESSED | ACCESSED_NOW))
    node.accessedNs = flags & ACCESSED ? BigInt.asUintN(64, accessed) : clocks.read(0);
  if (flags & (MODIFIED | MODIFIED_NOW))
    node.modifiedNs = flags & MODIFIED ? BigInt.asUintN(64, modified) : clocks.read(0);
}

export function fillRandomly({ random }: Context, bytes: Uint8Array): void {
  for (let at = 0; at < bytes.length; at++) bytes[at] = random() * 256;
}
