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
