// A checkpoint's bytes, which only a worker reads:
//   version (1 byte) | length of the text (4 bytes) | devalue's text, UTF-8 | the ArrayBuffers
// The buffers follow raw because devalue would write them as base64, a third larger.
import { DevalueError, parse, stringify } from 'devalue';
import type { SavedFile } from '../messages.ts';
import type { SavedSources } from './task-sources.ts';

const VERSION = 1;
const HEADER_BYTES = 5;

export interface Checkpoint {
  /** Calls of `task.checkpoint` so far. */
  step: number;
  random: readonly number[];
  sources?: SavedSources;
  state: unknown;
  /** The result files saved so far, if any. */
  files?: SavedFile[];
}

function describe(checkpoint: Checkpoint, place: (buffer: ArrayBuffer) => number[]): string {
  try {
    const text = stringify(checkpoint, {
      ArrayBuffer: (value) => value instanceof ArrayBuffer && place(value),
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
  let bufferBytes = 0;
  const text = new TextEncoder().encode(
    describe(checkpoint, (buffer) => {
      const start = bufferBytes;
      buffers.push({ buffer, start });
      bufferBytes += buffer.byteLength;
      return [start, bufferBytes];
    }),
  );
  const textEnd = HEADER_BYTES + text.length;
  const bytes = new Uint8Array(textEnd + bufferBytes);
  bytes[0] = VERSION;
  new DataView(bytes.buffer).setUint32(1, text.length);
  bytes.set(text, HEADER_BYTES);
  for (const { buffer, start } of buffers) bytes.set(new Uint8Array(buffer), textEnd + start);
  return bytes;
}

/** Undefined when the bytes are damaged or of a later version. */
export function decodeCheckpoint(bytes: Uint8Array): Checkpoint | undefined {
  if (bytes[0] !== VERSION) return undefined;
  try {
    const textEnd = HEADER_BYTES + new DataView(bytes.buffer, bytes.byteOffset).getUint32(1);
    const buffers = bytes.subarray(textEnd);
    const { step, random, sources, state, files } = parse(
      new TextDecoder().decode(bytes.subarray(HEADER_BYTES, textEnd)),
      {
        ArrayBuffer: ([start, end]: [number, number]) => {
          if (end > buffers.length) throw new RangeError('The checkpoint is cut short');
          return buffers.slice(start, end).buffer;
        },
      },
    );
    const seeded = random.length === 4 && random.every(Number.isInteger);
    return Number.isSafeInteger(step) && seeded
      ? { step, random, state, ...(sources && { sources }), ...(files && { files }) }
      : undefined;
  } catch {
    return undefined;
  }
}
