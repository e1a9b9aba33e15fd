// A script's function and rows become files, and so take the path that the command's do.
import { createWriteStream } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Refusal } from '@tabgrid/core';
import type { Client } from '../client/client.ts';
import { uploadRows } from '../commands/change.ts';
import { makeBag } from '../commands/submit.ts';
import { readSubmission, type SubmitFlags } from '../submission.ts';
import type { App, Inputs, Settings } from './api.ts';
import { jsonLines, moduleOf } from './texts.ts';

async function inFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), 'tabgrid-'));
  return work(folder).finally(() => rm(folder, { recursive: true, force: true }));
}

async function flagsOf(inputs: Inputs<unknown>, folder: string): Promise<SubmitFlags> {
  // A string is iterable, and would make a task of each letter.
  if (typeof inputs !== 'object' || inputs === null)
    throw new Refusal("Give the inputs as rows, { file: 'table.csv' } or { grid: ['n=1..9'] }.");
  if ('file' in inputs) return { inputs: inputs.file };
  if ('grid' in inputs) return { grid: inputs.grid };
  const path = join(folder, 'inputs.jsonl');
  await pipeline(jsonLines(inputs), createWriteStream(path));
  return { inputs: path };
}

export function submit<Input>(
  client: Client,
  app: App<Input, unknown>,
  inputs: Inputs<Input>,
  { files, timeoutSeconds, memoryMib, ...settings }: Settings,
): Promise<number> {
  return inFolder(async (folder) => {
    const path = typeof app === 'string' ? app : join(folder, 'function.js');
    if (typeof app !== 'string') await writeFile(path, moduleOf(app));
    const flags: SubmitFlags = {
      ...settings,
      ...(await flagsOf(inputs, folder)),
      file: files,
      timeout: timeoutSeconds,
      memory: memoryMib,
    };
    return (await makeBag(client, await readSubmission(path, flags), flags, () => {})).id;
  });
}

export function extend(client: Client, bagId: number, inputs: Inputs<unknown>): Promise<void> {
  return inFolder(async (folder) => {
    await client.extendBag(bagId, await uploadRows(client, await flagsOf(inputs, folder)));
  });
}
