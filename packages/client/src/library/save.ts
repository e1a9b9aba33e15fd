import { createHash } from 'node:crypto';
import { extname } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { Refusal, ResultFormat } from '@tabgrid/core';
import type { Client } from '../connection/client.ts';
import { wholeResults } from '../results/feeds.ts';
import { saveWhole } from '../results/save-files.ts';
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
  await saveWhole(
    path,
    wholeResults(client, bag, { ...options, format }, (notes) => told.push(...notes)),
  );
  return told;
}
