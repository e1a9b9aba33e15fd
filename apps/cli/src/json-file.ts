import { stat } from 'node:fs/promises';
import { Refusal } from '@tabgrid/core';
import { openText } from '@tabgrid/ingest';

const MAX_BYTES = 64 * 1024 * 1024;

/** A whole JSON file, in any encoding that inputs may have. */
export async function readJsonFile(path: string): Promise<unknown> {
  const found = await stat(path).catch(() => undefined);
  if (!found?.isFile()) throw new Refusal(`There is no file ${path}.`);
  if (found.size > MAX_BYTES) throw new Refusal(`${path} is over 64 MiB.`, 'too-large');
  let text = '';
  for await (const chunk of (await openText({ name: path, path }))()) text += chunk;
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refusal(`${path} is not JSON: ${(error as Error).message}.`);
  }
}
