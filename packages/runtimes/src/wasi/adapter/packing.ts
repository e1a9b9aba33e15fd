// The page compresses every checkpoint that it sends, off the task's core. The limit counts the
// bytes before that, so only a state that would not fit otherwise is compressed here.
import { Deflate, inflateSync } from 'fflate';

/** The rest of the limit is for what describes the parts. */
const SHARE_OF_LIMIT = 0.95;
const SLICE_BYTES = 2 ** 20;

export interface Packed {
  lengths: number[];
  deflated: boolean;
  bytes: Uint8Array;
}

const sum = (lengths: number[]): number => lengths.reduce((a, b) => a + b, 0);
const lengthsOf = (parts: Uint8Array[]): number[] => parts.map(({ length }) => length);

function join(parts: Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(sum(lengthsOf(parts)));
  let at = 0;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  return bytes;
}

function deflate(parts: Uint8Array[], roomBytes: number): Uint8Array[] {
  const chunks: Uint8Array[] = [];
  let sizeBytes = 0;
  const stream = new Deflate({ level: 1 }, (chunk) => {
    sizeBytes += chunk.length;
    if (sizeBytes > roomBytes) throw new RangeError('The state does not fit.');
    chunks.push(chunk);
  });
  for (const part of parts) {
    for (let at = 0; at < part.length; at += SLICE_BYTES) {
      stream.push(part.subarray(at, at + SLICE_BYTES));
    }
  }
  stream.push(new Uint8Array(), true);
  return chunks;
}

/** Throws as soon as it is clear that the parts do not fit. */
export function pack(parts: Uint8Array[], limitBytes: number): Packed {
  const roomBytes = SHARE_OF_LIMIT * limitBytes;
  const lengths = lengthsOf(parts);
  const deflated = sum(lengths) > roomBytes;
  return { lengths, deflated, bytes: join(deflated ? deflate(parts, roomBytes) : parts) };
}

export function unpack({ lengths, deflated, bytes }: Packed, mostBytes: number): Uint8Array[] {
  const sizeBytes = sum(lengths);
  if (sizeBytes > mostBytes) throw new Error('The checkpoint holds more than the program could.');
  const whole = deflated ? inflateSync(bytes, { out: new Uint8Array(sizeBytes) }) : bytes;
  let end = 0;
  return lengths.map((length) => {
    end += length;
    return whole.subarray(end - length, end);
  });
}
