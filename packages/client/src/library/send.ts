// A script's function and rows are written to files, and are then sent as the command sends its own.
import { createWriteStream } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { type BagStatus, READING_NAMES, Refusal, readingIn } from '@tabgrid/core';
import type { Client } from '../connection/client.ts';
import { extendBag, retryBag, submitBag } from '../submit/send.ts';
import { checkedSettings, type RowSource, readRows, readSubmission } from '../submit/submission.ts';
import type { App, Inputs, Mending, RowSettings, Settings } from './api.ts';
import { jsonLines, moduleOf } from './texts.ts';

async function inFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), 'tabgrid-'));
  return work(folder).finally(() => rm(folder, { recursive: true, force: true }));
}

async function sourceOf(inputs: Inputs<unknown>, folder: string): Promise<RowSource> {
  // A string is iterable, and would make a task of each letter.
  if (typeof inputs !== 'object' || inputs === null)
    throw new Refusal("Give the inputs as rows, { file: 'table.csv' } or { grid: ['n=1..9'] }.");
  if ('file' in inputs) return { inputs: inputs.file };
  if ('grid' in inputs) return { grid: inputs.grid };
  const path = join(folder, 'inputs.jsonl');
  await pipeline(jsonLines(inputs), createWriteStream(path));
  return { inputs: path, columnFolder: '.' };
}

function withoutReading(settings: object): object {
  const names: string[] = READING_NAMES;
  return Object.fromEntries(Object.entries(settings).filter(([name]) => !names.includes(name)));
}

async function pathOf(given: App<never, unknown>, path: string): Promise<string> {
  if (typeof given === 'string') return given;
  await writeFile(path, moduleOf(given));
  return path;
}

export function retry(
  client: Client,
  bagId: number,
  { app, reduce }: Mending<never, unknown>,
): Promise<void> {
  return inFolder(async (folder) => {
    await retryBag(client, bagId, {
      app: app && (await pathOf(app, join(folder, 'function.js'))),
      reduce: reduce && (await pathOf(reduce, join(folder, 'reduce.js'))),
    });
  });
}

export function submit<Input>(
  client: Client,
  app: App<Input, unknown>,
  inputs: Inputs<Input>,
  { files, reduce, ...settings }: Settings,
): Promise<BagStatus> {
  return inFolder(async (folder) => {
    const appPath = await pathOf(app, join(folder, 'function.js'));
    const sources = {
      ...(await sourceOf(inputs, folder)),
      ...readingIn(settings),
      files,
      reduce: reduce === undefined ? undefined : await pathOf(reduce, join(folder, 'reduce.js')),
    };
    return submitBag(client, await readSubmission(appPath, sources, withoutReading(settings)));
  });
}

export function extend(
  client: Client,
  bagId: number,
  inputs: Inputs<unknown>,
  settings: RowSettings,
): Promise<void> {
  return inFolder(async (folder) => {
    const { fileColumns } = checkedSettings(withoutReading(settings));
    const source = { ...(await sourceOf(inputs, folder)), ...readingIn(settings) };
    await extendBag(client, bagId, await readRows(source, fileColumns));
  });
}
