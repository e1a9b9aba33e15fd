// `--files DIR`: each task's result files, as DIR/INDEX/NAME.
import { randomUUID } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Client } from '@tabgrid/client/connection';
import { wholeResults } from '@tabgrid/client/feeds';
import { hashOf } from '@tabgrid/client/submit';
import { type BagStatus, isSafeFileName, Refusal, type SizedFile, TaskRow } from '@tabgrid/core';
import pMap from 'p-map';
import { countOf } from '../bag-text.ts';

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
  let partial = '';
  for await (const text of wholeResults(source, bag, { format: 'jsonl' })) {
    const lines = (partial + text).split('\n');
    partial = lines.pop() ?? '';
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

/** Fetches only what is not there yet, so it can be called again. Returns what to tell the user. */
export async function saveFiles(source: Source, bag: BagStatus, folder: string): Promise<string> {
  let count = 0;
  const saveOne = ({ index, name, hash }: SizedFile & { index: number }): Promise<void> => {
    if (!isSafeFileName(name)) {
      throw new Refusal(
        `Task ${index} has a file named ${JSON.stringify(name)}, which is not safe to save.`,
      );
    }
    count++;
    return save(source, bag.id, hash, join(folder, String(index), name));
  };
  await pMap(filesOf(source, bag), saveOne, { concurrency: 4 });
  return `Saved ${countOf(count, 'result file')} in ${folder}.`;
}
