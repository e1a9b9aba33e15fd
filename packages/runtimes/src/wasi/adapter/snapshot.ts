// All of a program between two steps. A bag keeps its adapter, so no other version ever reads this.
import type { ClockState, Clocks } from './clocks.ts';
import type { Disk, DiskImage } from './disk.ts';
import { type Packed, pack, unpack } from './packing.ts';
import type { Process, Registers } from './process.ts';
import { MIB, type Settings } from './settings.ts';

const PAGE_BYTES = 65_536;
/** Memory is left out in blocks of this size where it holds only zeros. */
const BLOCK_BYTES = 4096;

interface Machine {
  process: Process;
  disk: Disk;
  clocks: Clocks;
}

interface Image {
  globals: Registers['globals'];
  memoryBytes: number;
  /** Where each run of memory starts. */
  starts: number[];
  disk: DiskImage;
  burnt: number;
  clocks: ClockState;
  /** The call stack, the runs of memory, then the files. */
  parts: Packed;
}

export type Saved = { readonly image: Image } | undefined;

function isBlank(words: Int32Array, startByte: number): boolean {
  const end = (startByte + BLOCK_BYTES) / 4;
  for (let at = startByte / 4; at < end; at++) if (words[at] !== 0) return false;
  return true;
}

function usedRuns(memory: ArrayBuffer): Uint8Array[] {
  const words = new Int32Array(memory);
  const runs: Uint8Array[] = [];
  for (let start = 0, end = 0; start < memory.byteLength; start = end + BLOCK_BYTES) {
    for (end = start; end < memory.byteLength && !isBlank(words, end); ) end += BLOCK_BYTES;
    if (end > start) runs.push(new Uint8Array(memory, start, end - start));
  }
  return runs;
}

/** Throws if it cannot be made to fit. */
export function save({ process, disk, clocks }: Machine, { checkpointBytes }: Settings): Image {
  const { globals, stack, burnt } = process.registers;
  const runs = usedRuns(process.memory.buffer);
  const { image, contents } = disk.save();
  return {
    globals,
    memoryBytes: process.memory.buffer.byteLength,
    starts: runs.map(({ byteOffset }) => byteOffset),
    disk: image,
    burnt,
    clocks: clocks.state,
    parts: pack([stack, ...runs, ...contents], checkpointBytes),
  };
}

export function restore({ process, disk, clocks }: Machine, image: Image, limits: Settings): void {
  const mostBytes = (2 * limits.memoryMib + 2 * limits.unwindMib) * MIB + limits.outputBytes;
  const [stack = new Uint8Array(), ...rest] = unpack(image.parts, mostBytes);
  const { memory } = process;
  for (const run of usedRuns(memory.buffer)) run.fill(0);
  memory.grow((image.memoryBytes - memory.buffer.byteLength) / PAGE_BYTES);
  const bytes = new Uint8Array(memory.buffer);
  for (const [at, start] of image.starts.entries()) bytes.set(rest[at] as Uint8Array, start);
  process.registers = { globals: image.globals, stack, burnt: image.burnt };
  disk.restore(image.disk, rest.slice(image.starts.length));
  clocks.state = image.clocks;
}
