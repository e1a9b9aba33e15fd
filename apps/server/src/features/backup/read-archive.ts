import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { Refusal } from '@tabgrid/core';
import { extract } from 'tar-stream';
import { MANIFEST_NAME, type Manifest, parseManifest, type SavedTable } from './manifest.ts';

type Bytes = AsyncIterable<Uint8Array>;

export type Content =
  | { kind: 'manifest'; manifest: Manifest }
  | { kind: 'rows'; table: SavedTable; lines: string[] }
  /** `bytes` must be read before the next content. It throws at its end if they are not the file's. */
  | { kind: 'file'; bytes: Bytes };

/** The manifest and each part of a table are read whole. This is about the longest string there is. */
const MAX_PART_BYTES = 500 * 1024 * 1024;

async function* entriesOf(
  path: string,
): AsyncGenerator<{ name: string; size: number; bytes: Bytes }> {
  const tar = extract();
  const file = createReadStream(path).on('error', (error) => tar.destroy(error));
  file.pipe(tar as unknown as NodeJS.WritableStream);
  try {
    for await (const entry of tar) {
      const { name, size = 0, type } = entry.header;
      if (type === 'directory') entry.resume();
      else yield { name, size, bytes: entry as Bytes };
    }
  } finally {
    file.destroy();
  }
}

async function* matching(hash: string, bytes: Bytes): Bytes {
  const digest = createHash('sha256');
  for await (const chunk of bytes) {
    digest.update(chunk);
    yield chunk;
  }
  if (digest.digest('hex') !== hash) throw new Error(`files/${hash} does not match its hash`);
}

/** Everything in a backup, the manifest first. Throws unless all that the manifest lists is there. */
export async function* readArchive(path: string): AsyncGenerator<Content> {
  let manifest: Manifest | undefined;
  const rows = new Map<SavedTable, number>();
  const hashes = new Set<string>();

  for await (const { name, size, bytes } of entriesOf(path)) {
    const hash = /^files\/([0-9a-f]{64})$/.exec(name)?.[1];
    const table = manifest?.tables.find((each) => name.startsWith(`tables/${each.name}/`));
    if (manifest && hash) {
      hashes.add(hash);
      yield { kind: 'file', bytes: matching(hash, bytes) };
    } else if (table && size <= MAX_PART_BYTES) {
      const text = await promisify(gunzip)(await buffer(bytes), {
        maxOutputLength: MAX_PART_BYTES,
      });
      const lines = text.toString().split('\n').slice(0, -1);
      rows.set(table, (rows.get(table) ?? 0) + lines.length);
      yield { kind: 'rows', table, lines };
    } else if (!manifest && name === MANIFEST_NAME && size <= MAX_PART_BYTES) {
      manifest = parseManifest((await buffer(bytes)).toString());
      yield { kind: 'manifest', manifest };
    } else throw new Error(`${name} does not belong in it`);
  }

  const short = manifest?.tables.find((table) => table.rows !== (rows.get(table) ?? 0));
  if (short)
    throw new Error(`it has ${rows.get(short) ?? 0} of ${short.rows} rows of ${short.name}`);
  if (hashes.size !== manifest?.files) {
    throw new Error(`it has ${hashes.size} of ${manifest?.files} files`);
  }
}

/** Reads a backup through, to learn that it is whole. `name` is what to call it if it is not. */
export async function checkArchive(path: string, name = path): Promise<Manifest> {
  let manifest: Manifest | undefined;
  try {
    for await (const content of readArchive(path)) {
      if (content.kind === 'manifest') manifest = content.manifest;
      if (content.kind === 'file') for await (const _ of content.bytes);
    }
  } catch (error) {
    const { message, syscall } = error as NodeJS.ErrnoException;
    if (error instanceof Refusal) throw error;
    if (syscall) throw new Refusal(`Cannot read ${name}: ${message}.`);
    if (manifest) throw new Refusal(`${name} is cut short or damaged: ${message}.`);
  }
  if (manifest) return manifest;
  throw new Refusal(`${name} is not a Tabgrid backup. Make one with \`tabgrid backup\`.`);
}
