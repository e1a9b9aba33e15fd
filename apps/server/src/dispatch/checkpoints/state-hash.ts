// The server hashes each uploaded state itself, so the state that a host is handed is the one that was
// voted on. It reads nothing of a state but the first byte.
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { CANONICAL_VERSION, GZIP_VERSION, UNHASHED_BYTES } from '@tabgrid/core';

const inflate = promisify(gunzip);

/** Undefined if the upload is not a state in the canonical form, within the limit. */
export async function stateHashOf(path: string, limitBytes: number): Promise<string | undefined> {
  const packed = await readFile(path);
  const state =
    packed[0] === GZIP_VERSION
      ? await inflate(packed.subarray(1), { maxOutputLength: limitBytes }).catch(() => undefined)
      : packed;
  if (state?.[0] !== CANONICAL_VERSION) return undefined;
  return createHash('sha256').update(state.subarray(UNHASHED_BYTES)).digest('hex');
}
