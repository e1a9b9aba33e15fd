// Saves tasks' result files, as FOLDER/INDEX/NAME.
import { randomUUID } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { type BagStatus, isSafeFileName, Refusal, type SizedFile, TaskRow } from '@tabgrid/core';
import pMap from 'p-map';
import type { Client } from '../connection/client.ts';
import { hashOf } from '../submit/upload-files.ts';
import { linesOf, wholeResults } from './feeds.ts';

type Source = Pick<Client, 'results' | 'download'>;

const Row = TaskRow.pick({ index: true, files: true });

function cannotWrite(path: string, error: unknown): unknown {
  const { syscall, message } = error as NodeJS.ErrnoException;
  return syscall ? new Refusal(`Cannot write ${path}: ${message}.`) : error;
}

/** Called before a bag is made or waited for, so that a bad folder costs nothing. */
export async function makeFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true }).catch((error) => {
    throw cannotWrite(folder, error);
  });
}

async function* filesOf(
  source: Source,
  bag: BagStatus,
): AsyncGenerator<SizedFile & { index: number }> {
  for await (const lines of linesOf(wholeResults(source, bag, { format: 'jsonl' }))) {
    for (const line of lines) {
      const { index, files = [] } = Row.parse(JSON.parse(line));
      for (const file of files) yield { ...file, index };
    }
  }
}

async function save(source: Source, bagId: number, hash: string, path: string): Promise<void> {
  if ((await hashOf(createReadStream(path)).catch(() => undefined)) === hash) return;
  const draft = join(dirname(path), `.${randomUUID()}.part`);
  await makeFolder(dirname(path));
  try {
    await pipeline(source.download(bagId, hash), createWriteStream(draft));
    if ((await hashOf(createReadStream(draft))) !== hash) {
      throw new Refusal(`${path} arrived damaged, and was not saved. Try again.`);
    }
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true });
    throw cannotWrite(path, error);
  }
}

/** Fetches the file unless it is there already. Returns its path. */
export async function saveFile(
  source: Source,
  bagId: number,
  { index, name, hash }: SizedFile & { index: number },
  folder: string,
): Promise<string> {
  if (!isSafeFileName(name)) {
    throw new Refusal(
      `Task ${index} has a file named ${JSON.stringify(name)}, which is not safe to save.`,
    );
  }
  const path = join(folder, String(index), name);
  await save(source, bagId, hash, path);
  return path;
}

/** It can be called again after a break. Returns how many files the bag has. */
export async function saveFiles(source: Source, bag: BagStatus, folder: string): Promise<number> {
  const saveOne = (file: SizedFile & { index: number }): Promise<string> =>
    saveFile(source, bag.id, file, folder);
  return (await pMap(filesOf(source, bag), saveOne, { concurrency: 4 })).length;
}

/** The file appears whole or not at all. */
export async function saveWhole(path: string, bytes: AsyncIterable<Uint8Array>): Promise<void> {
  const draft = `${path}.${randomUUID()}.part`;
  try {
    await pipeline(bytes, createWriteStream(draft));
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true });
    throw cannotWrite(path, error);
  }
}

const ZIP_END = Buffer.from('PK\x05\x06');
const ZIP_END_BYTES = 22;

export function saveArchive({ api }: Pick<Client, 'api'>, id: number, path: string): Promise<void> {
  async function* bytes(): AsyncGenerator<Uint8Array> {
    let tail = Buffer.alloc(0);
    for await (const chunk of (await api.downloadArchive({ id })).body ?? []) {
      tail = Buffer.concat([tail, chunk.subarray(-ZIP_END_BYTES)]).subarray(-ZIP_END_BYTES);
      yield chunk;
    }
    if (tail.indexOf(ZIP_END) !== 0)
      throw new Refusal(`The archive of bag ${id} was cut short. Try again.`);
  }
  return saveWhole(path, bytes());
}
