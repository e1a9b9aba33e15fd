// A checkpoint's bytes, which only a worker reads:
//   version (1 byte) | two clocks (8 bytes each) | length of the text (4 bytes) | devalue's text, UTF-8
//   | the ArrayBuffers
// The buffers follow raw because devalue would write them as base64, a third larger. All that comes after
// the clocks is the same on every host. Version 1 has no clocks before the length.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { behindOrder, CANONICAL_VERSION, inOrder, UNHASHED_BYTES } from '@tabgrid/core';
import { DevalueError, parse, stringify } from 'devalue';
import type { SavedFile } from '../messages.ts';
import { FloatBuffers } from './plain-nans.ts';
import type { SavedSources } from './task-sources.ts';

const CLOCKS = [
  ['wallMs', 1],
  ['monotonicMs', 9],
] as const;
const LENGTH_BYTES = 4;
/** Where the text's length is, by version. */
const LENGTH_AT: Record<number, number> = { 1: 1, [CANONICAL_VERSION]: UNHASHED_BYTES };

export interface Checkpoint {
  /** Calls of `task.checkpoint` so far. */
  step: number;
  random: readonly number[];
  sources?: SavedSources;
  state: unknown;
  /** The result files saved so far, if any. */
  files?: SavedFile[];
}

function describe(
  checkpoint: object,
  floats: FloatBuffers,
  place: (buffer: ArrayBuffer) => number[],
): string {
  try {
    const text = stringify(checkpoint, {
      ArrayBuffer(value): number[] | false {
        if (ArrayBuffer.isView(value)) floats.note(value);
        return value instanceof ArrayBuffer && place(value);
      },
      Ordered: (value) => behindOrder(value) && Object.entries(value),
    });
    // UTF-8 has no lone surrogates.
    return text.replace(/\p{Cs}/gu, (half) => JSON.stringify(half).slice(1, -1));
  } catch (error) {
    if (!(error instanceof DevalueError)) throw error;
    throw new Error(
      `task.checkpoint cannot save ${error.path.slice(1)} (${error.message}). ` +
        'Save plain objects, arrays, typed arrays, Maps, Sets and primitives.',
    );
  }
}

export function encodeCheckpoint(checkpoint: Checkpoint): Uint8Array {
  const buffers: { buffer: ArrayBuffer; start: number }[] = [];
  const floats = new FloatBuffers();
  const { sources } = checkpoint;
  const timeless = {
    ...checkpoint,
    ...(sources && { sources: { ...sources, wallMs: null, monotonicMs: null } }),
  };
  let bufferBytes = 0;
  const text = new TextEncoder().encode(
    describe(timeless, floats, (buffer) => {
      const start = bufferBytes;
      buffers.push({ buffer, start });
      bufferBytes += buffer.byteLength;
      return [start, bufferBytes];
    }),
  );
  const textStart = UNHASHED_BYTES + LENGTH_BYTES;
  const textEnd = textStart + text.length;
  const bytes = new Uint8Array(textEnd + bufferBytes);
  const header = new DataView(bytes.buffer);
  bytes[0] = CANONICAL_VERSION;
  for (const [clock, at] of CLOCKS) header.setFloat64(at, sources?.[clock] ?? -1);
  header.setUint32(UNHASHED_BYTES, text.length);
  bytes.set(text, textStart);
  for (const { buffer, start } of buffers) bytes.set(floats.bytesOf(buffer), textEnd + start);
  return bytes;
}

export function hashOfCheckpoint(bytes: Uint8Array): string {
  return bytesToHex(sha256(bytes.subarray(UNHASHED_BYTES)));
}

/** Undefined when the bytes are damaged or of a later version. No clock is taken past `ageMs`. */
export function decodeCheckpoint(
  bytes: Uint8Array,
  ageMs = Number.MAX_SAFE_INTEGER,
): Checkpoint | undefined {
  const lengthAt = LENGTH_AT[bytes[0] ?? 0];
  if (lengthAt === undefined) return undefined;
  try {
    const header = new DataView(bytes.buffer, bytes.byteOffset);
    const textStart = lengthAt + LENGTH_BYTES;
    const textEnd = textStart + header.getUint32(lengthAt);
    const buffers = bytes.subarray(textEnd);
    const { step, random, sources, state, files } = parse(
      new TextDecoder().decode(bytes.subarray(textStart, textEnd)),
      {
        ArrayBuffer: ([start, end]: [number, number]) => {
          if (end > buffers.length) throw new RangeError('The checkpoint is cut short');
          return buffers.slice(start, end).buffer;
        },
        Ordered: inOrder,
      },
    );
    for (const [clock, at] of sources && bytes[0] === CANONICAL_VERSION ? CLOCKS : []) {
      const elapsedMs = header.getFloat64(at);
      sources[clock] = elapsedMs >= 0 ? Math.min(elapsedMs, ageMs) : null;
    }
    const seeded = random.length === 4 && random.every(Number.isInteger);
    return Number.isSafeInteger(step) && seeded
      ? { step, random, state, ...(sources && { sources }), ...(files && { files }) }
      : undefined;
  } catch {
    return undefined;
  }
}
