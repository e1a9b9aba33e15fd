import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';

/** The body of `response`, if its SHA-256 is `hash`. Plain http has no `crypto.subtle`. */
export async function checkedBody(response: Response, hash: string): Promise<Blob> {
  if (!response.ok) throw new Error(`A file could not be downloaded (HTTP ${response.status}).`);
  const digest = sha256.create();
  const hashing = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller): void {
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
