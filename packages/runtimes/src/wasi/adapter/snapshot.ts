// All of a program between two steps. A bag keeps its adapter, so no other version ever reads this.
import type { ClockState, Clocks } from './clocks.ts';
import type { Disk, DiskImage } from './disk.ts';
import { type Packed, pack, unpack } from './packing.ts';
import type { Process, Registers } from './process.ts';
import { MIB, type Settings } from './settings.ts';

const MOST_FRAMES_MIB = 64;
const PAGE_BYTES = 65_536;
/** Memory is left out in blocks of this size where it holds only zeros. */
const BLOCK_BYTES = 4096;

interface Machine {
  process: Process;
  disk: Disk;
  clocks: Clocks;
}

interface Image extends Omit<Registers, 'frames'> {
  memoryBytes: number;
  /** Where each run of memory starts. */
  starts: number[];
  disk: DiskImage;
  clocks: ClockState;
  /** The threads' frames, the files, then the runs of memory. Those come last, so that a patch finds them. */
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
  const { frames, ...registers } = process.registers;
  const { buffer } = process.rawMemory;
  const runs = usedRuns(buffer);
  const { image, contents } = disk.save();
  return {
    ...registers,
    memoryBytes: buffer.byteLength,
    starts: runs.map(({ byteOffset }) => byteOffset),
    disk: image,
    clocks: clocks.state,
    parts: pack([...frames, ...contents, ...runs], checkpointBytes),
  };
}

export function restore({ process, disk, clocks }: Machine, image: Image, limits: Settings): void {
  const { memoryBytes, starts, parts, threads } = image;
  const mostBytes =
    (2 * limits.memoryMib + MOST_FRAMES_MIB) * MIB + limits.outputBytes + limits.resultBytes;
  const contents = unpack(parts, mostBytes);
  const frames = contents.splice(0, threads.length);
  const runs = contents.splice(contents.length - starts.length);
  const memory = process.rawMemory;
  for (const run of usedRuns(memory.buffer)) run.fill(0);
  memory.grow((memoryBytes - memory.buffer.byteLength) / PAGE_BYTES);
  const bytes = new Uint8Array(memory.buffer);
  for (const [at, start] of starts.entries()) bytes.set(runs[at] as Uint8Array, start);
  process.registers = { ...image, frames };
  disk.restore(image.disk, contents);
  clocks.state = image.clocks;
}
