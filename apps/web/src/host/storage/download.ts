import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';

export type FileRequest = (hash: string, signal: AbortSignal) => Promise<Response>;

/** An attempt that waits for a file keeps its lease, so it must not wait for ever. */
const SILENCE_MS = 120_000;

/** The file, checked. However slow it is, it is given up only when nothing comes. */
export async function download(
  request: FileRequest,
  hash: string,
  abort: AbortSignal,
): Promise<Blob> {
  const silence = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const heard = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => silence.abort(new Error('A download stalled.')), SILENCE_MS);
  };
  heard();
  try {
    return await checkedBody(
      await request(hash, AbortSignal.any([abort, silence.signal])),
      hash,
      heard,
    );
  } finally {
    clearTimeout(timer);
  }
}

/** The body of `response`, if its SHA-256 is `hash`. Plain http has no `crypto.subtle`. */
export async function checkedBody(
  response: Response,
  hash: string,
  onChunk?: () => void,
): Promise<Blob> {
  if (!response.ok) throw new Error(`A file could not be downloaded (HTTP ${response.status}).`);
  const digest = sha256.create();
  const hashing = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller): void {
      onChunk?.();
      digest.update(chunk);
      controller.enqueue(chunk);
    },
  });
  const blob = await new Response(response.body?.pipeThrough(hashing)).blob();
  if (bytesToHex(digest.digest()) !== hash) throw new Error('A downloaded file was damaged.');
  return blob;
}

/** Reads in pieces, so that a large file does not hold up the page. */
export async function hashOf(blob: Blob): Promise<string> {
  const digest = sha256.create();
  await blob.stream().pipeTo(new WritableStream({ write: (chunk) => void digest.update(chunk) }));
  return bytesToHex(digest.digest());
}
