import { createHash, randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { extname } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { Refusal, ResultFormat } from '@tabgrid/core';
import type { Client } from '../connection/client.ts';
import { wholeResults } from '../results/feeds.ts';
import type { Export, ResultFile } from './api.ts';

export async function fetchFile(
  client: Client,
  bagId: number,
  { name, hash }: ResultFile,
): Promise<Uint8Array> {
  const bytes = await buffer(client.download(bagId, hash));
  if (createHash('sha256').update(bytes).digest('hex') === hash) return bytes;
  throw new Refusal(`${name} arrived damaged. Try again.`);
}

/** The file appears whole or not at all. */
export async function saveExport(
  client: Client,
  id: number,
  path: string,
  options: Export,
): Promise<string[]> {
  const { data: format } = ResultFormat.safeParse(
    options.format ?? extname(path).slice(1).toLowerCase(),
  );
  if (!format) throw new Refusal(`Give the format of ${path}: ${ResultFormat.options.join(', ')}.`);
  const bag = await client.api.getBag({ id });
  const told: string[] = [];
  const draft = `${path}.${randomUUID()}.part`;
  try {
    await pipeline(
      wholeResults(client, bag, { ...options, format }, (notes) => told.push(...notes)),
      createWriteStream(draft),
    );
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
  return told;
}
