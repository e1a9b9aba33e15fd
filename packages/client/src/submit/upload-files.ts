import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import {
  type FileRef,
  MAX_BATCH_FILES,
  MAX_QUERY_HASHES,
  type ProgramRefs,
  Refusal,
  type StoredFile,
} from '@tabgrid/core';
import type { Program, SourceFile } from '@tabgrid/runtimes';
import pMap from 'p-map';
import type { Client } from '../connection/client.ts';
import type { LocalFile } from './local-file.ts';

/** Smaller files share a request, since a commit for each would take longer than their bytes. */
const SMALL_BYTES = 256 * 1024;
const BATCH_BYTES = 4 * 1024 * 1024;

export async function hashOf(chunks: AsyncIterable<Uint8Array> | Uint8Array[]): Promise<string> {
  const digest = createHash('sha256');
  for await (const chunk of chunks) digest.update(chunk);
  return digest.digest('hex');
}

interface Hashed extends FileRef {
  file: LocalFile;
}

function* batchesOf(files: readonly Hashed[]): Generator<Hashed[]> {
  let batch: Hashed[] = [];
  let bytes = 0;
  for (const each of files) {
    if (each.file.sizeBytes > SMALL_BYTES) yield [each];
    else {
      bytes += each.file.sizeBytes;
      if (batch.push(each) < MAX_BATCH_FILES && bytes < BATCH_BYTES) continue;
      yield batch;
      batch = [];
      bytes = 0;
    }
  }
  if (batch.length > 0) yield batch;
}

async function send(client: Client, batch: readonly Hashed[]): Promise<void> {
  const singly = (): Promise<FileRef[]> =>
    pMap(batch, ({ file }) => client.upload(file), { concurrency: 1 });
  const together = (): Promise<StoredFile[]> => {
    const files = batch.map(({ file }) => readFileSync(file.path, 'base64'));
    return client.api.uploadFileBatch({ body: { files } });
  };
  const stored =
    batch.length === 1
      ? await singly()
      : await together().catch((error) => {
          // A refusal of one file names that file. A proxy may also accept smaller requests.
          if (error instanceof Refusal) return singly();
          throw error;
        });
  const changed = batch.find(({ hash }, at) => stored[at]?.hash !== hash);
  if (changed)
    throw new Refusal(`${changed.file.path} changed while it was being sent. Try again.`);
}

/** Sends each distinct content once, and none that the server has. `onStart` is told their number. */
export async function uploadFiles(
  client: Client,
  files: readonly LocalFile[],
  onStart?: (count: number) => void,
): Promise<FileRef[]> {
  const hashed: Hashed[] = [];
  for (const file of files) {
    const chunks = file.sizeBytes > SMALL_BYTES ? file.open() : [readFileSync(file.path)];
    hashed.push({ file, name: file.name, hash: await hashOf(chunks) });
  }
  const distinct = [...new Map(hashed.map((each) => [each.hash, each])).values()];
  const missing = new Set<string>();
  for (let from = 0; from < distinct.length; from += MAX_QUERY_HASHES) {
    const hashes = distinct.slice(from, from + MAX_QUERY_HASHES).map(({ hash }) => hash);
    const reply = await client.api.findMissingFiles({ body: { hashes } });
    for (const hash of reply.missing) missing.add(hash);
  }
  onStart?.(missing.size);
  const batches = batchesOf(distinct.filter(({ hash }) => missing.has(hash)));
  await pMap(batches, (batch) => send(client, batch), { concurrency: 3 });
  return hashed.map(({ name, hash }) => ({ name, hash }));
}

export async function uploadProgram(
  client: Client,
  { app, modules, source }: Program,
): Promise<ProgramRefs> {
  const upload = async (file: SourceFile): Promise<FileRef> => {
    const bytes = Buffer.from(await file.read());
    const open = (): Readable => Readable.from([bytes]);
    return client.upload({ name: file.name, sizeBytes: bytes.length, open });
  };
  const uploadAll = (files: readonly SourceFile[]): Promise<FileRef[]> =>
    pMap(files, upload, { concurrency: 4 });
  return {
    app: await upload(app),
    modules: await uploadAll(modules),
    source: source && (await uploadAll(source)),
  };
}
