// What the page, the frame and a worker say to each other.
import type { BagBrief, TaskError } from '@tabgrid/core';

/** From the page to the frame. `spawn` comes with the port that the worker will answer on. */
export type FrameCommand = { type: 'spawn' | 'terminate'; id: number } | { type: 'ping' };

/** The only thing that the frame says: when it has loaded, and in answer to a ping. */
export const FRAME_READY = 'ready';

export interface Job {
  bag: BagBrief;
  index: number;
  /** JSON text. */
  input: string;
  /** Two lines of JSON: the parents' outputs by id, and a list of their inputs. The second may be missing. */
  parents?: string;
  checkpoint?: Uint8Array;
  /** Present when `checkpoint` was handed over: it must be readable, and have got this far. */
  leasedStep?: number;
  /** The most that the clocks in `checkpoint` can truly have run. */
  ageMs?: number;
  /** The steps at which to save and hash the state. The app is not woken from `toStep`. */
  marks?: number[];
  toStep?: number;
  /** For `tabgrid try`: saves at steps 1, 3, 9 and so on too, so that a short task can be resumed. */
  eagerSaves?: boolean;
}

export interface SavedFile {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

export const PICTURE_SIDE = 96;
export const PICTURE_GAP_MS = 500;

/** `bytes` are RGBA for pixels, and otherwise one level from 0 to 255 for each point. */
export interface Picture {
  kind: 'pixels' | 'map' | 'line';
  width: number;
  height: number;
  bytes: Uint8Array;
}

/** A throttled worker tells of its rests once they add up to this. */
export const REST_NOTICE_MS = 250;
export const LONGEST_REST_MS = 60_000;

export function unusableCheckpoint(why: string): string {
  return `The checkpoint that was handed over cannot be used: ${why}.`;
}

/** However costly saving is, it is due this often, so that the page can tell work from a hang. */
export function longestSaveGapMs(timeoutMs: number): number {
  return Math.min(timeoutMs / 4, 60_000);
}

/** The name of the error with which `load` and `run` reject when the graphics device is lost. */
export const GRAPHICS_LOST = 'GraphicsLost';

/** What the page calls through comlink. A failure of the app arrives as a `failed` notice. */
export interface WorkerApi {
  benchmark(): number;
  /** May come before `load`. Resolves to why the app's runtime does not work here, if it does not. */
  prove(app: Blob, bag: BagBrief): Promise<string | undefined>;
  load(app: Blob, bag: BagBrief): Promise<void>;
  /**
   * Resolves to the output, as JSON text. A job that is sent early waits for its turn. A job with no
   * bag has that of the job before it, since copying the bag is much of a short task's cost.
   */
  run(job: Omit<Job, 'bag'> & { bag?: BagBrief }): Promise<string | undefined>;
  /**
   * Keeps the worker to this share of its core. The call never arrives while an app runs without
   * awaiting.
   */
  throttle(share: number): void;
  /** Answers a `file` notice. */
  supply(name: string, file: Blob): void;
}

/**
 * From a worker to the page. These are plain messages because comlink lets a caller walk the
 * prototype chain of whatever is exposed to it, so the page must expose nothing.
 */
export type Notice =
  | { type: 'checkpoint'; step: number; progress?: number; bytes?: Uint8Array; hash?: string }
  | { type: 'rest'; ms: number }
  | { type: 'picture'; picture: Picture }
  | { type: 'log'; text: string }
  | { type: 'file'; name: string }
  /** The result files, just before the output. */
  | { type: 'saved'; files: SavedFile[] }
  /** Just before the output: the worker could not undo the task's changes, and runs no other. */
  | { type: 'spent' }
  | { type: 'failed'; error: TaskError };

export type Notify = (notice: Notice, transfer?: Transferable[]) => void;
