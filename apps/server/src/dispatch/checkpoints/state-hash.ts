// The server hashes each uploaded state itself, so the state that a host is handed is the one that was
// voted on. It reads nothing of a state but the first byte.
import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { createGunzip } from 'node:zlib';
import { CANONICAL_VERSION, GZIP_VERSION, UNHASHED_BYTES } from '@tabgrid/core';

const CHUNK_BYTES = 256 * 1024;

/** Undefined if the upload is not a state in the canonical form, within the limit. */
export async function stateHashOf(path: string, limitBytes: number): Promise<string | undefined> {
  const isZipped = (await buffer(createReadStream(path, { end: 0 })))[0] === GZIP_VERSION;
  const file = createReadStream(path, { start: isZipped ? 1 : 0, highWaterMark: CHUNK_BYTES });
  const hash = createHash('sha256');
  let sizeBytes = 0;
  try {
    for await (const chunk of isZipped
      ? pipeline(file, createGunzip({ chunkSize: CHUNK_BYTES }), () => {})
      : file) {
      if (sizeBytes === 0 && chunk[0] !== CANONICAL_VERSION) return undefined;
      hash.update(chunk.subarray(Math.max(0, UNHASHED_BYTES - sizeBytes)));
      sizeBytes += chunk.length;
      if (sizeBytes > limitBytes) return undefined;
    }
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code?.startsWith('Z_')) return undefined;
    throw error;
  }
  return sizeBytes > 0 ? hash.digest('hex') : undefined;
}
