// Gives an Emscripten program its clocks and random bytes from the task.
import type { Sources } from '@tabgrid/core';
import { nanoseconds } from '../nanoseconds.ts';
import type { Engine, FileSystem } from './engine.ts';

export type Imports = Record<'env' | 'wasi_snapshot_preview1', WebAssembly.ModuleImports>;

const WALL_CLOCK = 0;
const MONOTONIC_CLOCK = 1;

function readClock(id: number, sources: Sources): number {
  if (id === WALL_CLOCK) return sources.wallMs();
  if (id === MONOTONIC_CLOCK) return sources.monotonicMs();
  // The processor's clocks start within a second of 0, since C counts their microseconds in 32 bits.
  return sources.monotonicMs() - 1000 * Math.floor(sources.uptimeMs / 1000);
}

/** Call before the program is instantiated. */
export function redirectImports(imports: Imports, engine: Engine, sources: Sources): void {
  Object.assign(imports.env, { emscripten_date_now: () => sources.wallMs() });
  Object.assign(imports.wasi_snapshot_preview1, {
    clock_time_get(id: number, _precision: bigint, at: number): number {
      const ms = readClock(id, sources);
      new DataView(engine.HEAPU8.buffer).setBigInt64(at >>> 0, nanoseconds(ms), true);
      return 0;
    },
    random_get(at: number, length: number): number {
      sources.fillRandom(new Uint8Array(engine.HEAPU8.buffer, at >>> 0, length));
      return 0;
    },
  });
}

/** Emscripten's own devices keep unread bytes from one task for the next. */
export function redirectDevices(FS: FileSystem, sources: Sources): void {
  for (const path of ['/dev/random', '/dev/urandom']) {
    FS.getDevice(FS.lookupPath(path).node.rdev).stream_ops.read = (_, bytes, offset, length) => {
      sources.fillRandom(new Uint8Array(bytes.buffer, offset, length));
      return length;
    };
  }
}

/**
 * Emscripten stamps files with `Date.now`, which must not take the first reading of the task's clock.
 * Returns what to call as each task starts.
 */
export function countFileStamps(sources: Sources): () => void {
  let stamps = 0;
  Date.now = () => 1000 * sources.startSeconds + stamps++;
  return () => {
    stamps = 1;
  };
}
