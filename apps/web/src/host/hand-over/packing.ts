// A checkpoint as it travels between hosts. Its first byte says what it is:
//   1, 2 the worker's own bytes, whose format's version that is
//   128  gzip of the worker's bytes follows
import { GZIP_VERSION, makePatch, overLimit } from '@tabgrid/core';
import { unusableCheckpoint } from '../../sandbox/messages.ts';
import { macrotask } from '../../sandbox/turns.ts';

export class UnreadableCheckpoint extends Error {}

const BYTES_AT_ONCE = 2 ** 20;

/** The page gets a turn after each MiB. A Blob would be simpler, but a large one goes through the disk. */
async function zip(pieces: Uint8Array[]): Promise<Uint8Array> {
  const { writable, readable } = new CompressionStream('gzip');
  async function write(): Promise<void> {
    const writer = writable.getWriter();
    let sinceTurn = 0;
    for (const piece of pieces) {
      for (let at = 0; at < piece.length; at += BYTES_AT_ONCE) {
        const slice = piece.subarray(at, at + BYTES_AT_ONCE);
        await writer.write(slice as Uint8Array<ArrayBuffer>);
        sinceTurn += slice.length;
        if (sinceTurn >= BYTES_AT_ONCE) sinceTurn = await macrotask().then(() => 0);
      }
    }
    await writer.close();
  }
  const [zipped] = await Promise.all([new Response(readable).arrayBuffer(), write()]);
  const packed = new Uint8Array(zipped.byteLength + 1);
  packed[0] = GZIP_VERSION;
  packed.set(new Uint8Array(zipped), 1);
  return packed;
}

/** Never longer than `bytes`, so what is within the limit stays so. */
export async function pack(bytes: Uint8Array): Promise<Uint8Array> {
  const packed = await zip([bytes]);
  return packed.length < bytes.length ? packed : bytes;
}

export async function packChanges(earlier: Uint8Array, bytes: Uint8Array): Promise<Uint8Array> {
  return zip(await makePatch(earlier, bytes, macrotask));
}

/** A decompressor inflates a whole chunk at once, and gzip can grow a thousandfold. */
const SLICE_BYTES = 16 * 1024;

/** Stops as soon as the bytes pass `limitBytes`. Rejects with an `UnreadableCheckpoint`. */
export async function unpack(packed: Uint8Array, limitBytes: number): Promise<Uint8Array> {
  if (packed[0] !== GZIP_VERSION) return packed;
  let start = 1;
  const slices = new ReadableStream<Uint8Array<ArrayBuffer>>({
    pull(controller): void {
      if (start >= packed.length) controller.close();
      else controller.enqueue(packed.slice(start, start + SLICE_BYTES));
      start += SLICE_BYTES;
    },
  });
  let sizeBytes = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller): void {
      sizeBytes += chunk.length;
      if (sizeBytes > limitBytes) throw new RangeError();
      controller.enqueue(chunk);
    },
  });
  try {
    const stream = slices.pipeThrough(new DecompressionStream('gzip')).pipeThrough(bounded);
    return new Uint8Array(await new Response(stream).arrayBuffer());
  } catch {
    const tooLarge = overLimit('it', 'checkpointBytes', limitBytes);
    throw new UnreadableCheckpoint(
      unusableCheckpoint(sizeBytes > limitBytes ? tooLarge : 'it is unreadable'),
    );
  }
}
