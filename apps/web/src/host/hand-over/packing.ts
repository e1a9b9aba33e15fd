// A checkpoint as it travels between hosts. Its first byte says what it is:
//   1, 2 the worker's own bytes, whose format's version that is
//   128  gzip of the worker's bytes follows
import { GZIP_VERSION, overLimit } from '@tabgrid/core';
import { unusableCheckpoint } from '../../sandbox/messages.ts';

export class UnreadableCheckpoint extends Error {}

function streamOf(bytes: Uint8Array): ReadableStream<Uint8Array<ArrayBuffer>> {
  return new Blob([bytes as Uint8Array<ArrayBuffer>]).stream();
}

/** Never longer than `bytes`, so what is within the limit stays so. */
export async function pack(bytes: Uint8Array): Promise<Uint8Array> {
  const zipping = streamOf(bytes).pipeThrough(new CompressionStream('gzip'));
  const zipped = new Uint8Array(await new Response(zipping).arrayBuffer());
  if (zipped.length + 1 >= bytes.length) return bytes;
  const packed = new Uint8Array(zipped.length + 1);
  packed[0] = GZIP_VERSION;
  packed.set(zipped, 1);
  return packed;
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
