// Fetches what a package source has. A file is fetched once, and kept on this machine.
import { createHash } from 'node:crypto';
import { mkdir, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Refusal } from '@tabgrid/core';
import writeFileAtomic from 'write-file-atomic';
import { cacheFolder } from '../cache.ts';
import { isFolder } from './sources.ts';

const PATIENCE_MS = 10 * 60_000;
const MOST_BYTES = 512 * 2 ** 20;

/** A source could not be asked, so nothing is known of what it has. */
export class Unreachable extends Refusal {}

export interface Digest {
  algorithm: 'sha256' | 'md5';
  hex: string;
}

const underWay = new Map<string, Promise<Buffer | undefined>>();

function hashOf(data: string | Uint8Array, algorithm = 'sha256'): string {
  return createHash(algorithm).update(data).digest('hex');
}

/** As a scientist may be shown it: without a mirror's password. */
export function shown(url: string): string {
  return isFolder(url) ? fileURLToPath(url) : url.replace(/\/\/[^/]*@/, '//');
}

async function request(url: string, accept: string): Promise<Buffer | undefined> {
  const { username, password } = new URL(url);
  const login = Buffer.from(decodeURIComponent(`${username}:${password}`)).toString('base64');
  const headers = { accept, ...(username && { authorization: `Basic ${login}` }) };
  const reply = await fetch(shown(url), { headers, signal: AbortSignal.timeout(PATIENCE_MS) });
  if (reply.status === 404) return void (await reply.body?.cancel());
  if (!reply.ok) throw new Error(`its reply had status ${reply.status}`);
  const chunks: Uint8Array[] = [];
  let sizeBytes = 0;
  for await (const chunk of reply.body ?? []) {
    sizeBytes += chunk.length;
    if (sizeBytes > MOST_BYTES) throw new Error('it is larger than 512 MiB');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Resolves to nothing where the source has no such file. */
async function read(url: string, accept = '*/*'): Promise<Buffer | undefined> {
  try {
    return await (isFolder(url) ? readFile(fileURLToPath(url)) : request(url, accept));
  } catch (error) {
    const { code, message, cause } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') return undefined;
    const why = cause instanceof Error ? cause.message : message;
    throw new Unreachable(`${shown(url)} could not be fetched (${why})`);
  }
}

const pathFor = (key: string): string => join(cacheFolder(), 'packages', hashOf(key));

export function recall(key: string): Promise<Buffer | undefined> {
  return readFile(pathFor(key)).catch(() => undefined);
}

/** A server's account may have no cache to write to, and can serve all the same. */
export async function keep(key: string, bytes: Uint8Array): Promise<void> {
  const path = pathFor(key);
  await mkdir(dirname(path), { recursive: true })
    .then(() => writeFileAtomic(path, Buffer.from(bytes)))
    .catch(() => {});
}

/** A list of what a source has. While the source is away, its last list will do. */
export async function listing(url: string, accept?: string): Promise<string | undefined> {
  if (isFolder(url)) return (await read(url))?.toString();
  const bytes = await read(url, accept).then(
    async (fresh) => {
      if (fresh) await keep(url, fresh);
      return fresh;
    },
    async (error) => (await recall(url)) ?? Promise.reject(error),
  );
  return bytes?.toString();
}

async function fetchOnce(url: string, digest?: Digest): Promise<Buffer | undefined> {
  const isSound = (bytes: Buffer): boolean =>
    !digest || hashOf(bytes, digest.algorithm) === digest.hex;
  const key = digest?.algorithm === 'sha256' ? digest.hex : url;
  const kept = isFolder(url) ? undefined : await recall(key);
  if (kept && isSound(kept)) return kept;
  const bytes = await read(url);
  if (bytes && !isSound(bytes))
    throw new Refusal(`${shown(url)} is not the file that was published: its hash differs.`);
  if (bytes && !isFolder(url)) await keep(key, bytes);
  return bytes;
}

/** Resolves to nothing where the source has no such file. */
export function download(url: string, digest?: Digest): Promise<Buffer | undefined> {
  const fetching = underWay.get(url) ?? fetchOnce(url, digest).finally(() => underWay.delete(url));
  underWay.set(url, fetching);
  return fetching;
}
