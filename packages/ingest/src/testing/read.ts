import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { defaultLimits, type Limits, Refusal, readValue } from '@tabgrid/core';
import { type InputSource, readInputs, type TaskInput } from '../read-inputs.ts';

export async function batchesOf(
  source: InputSource,
  limits: Partial<Limits> = {},
  notes?: Set<string>,
) {
  const batches: TaskInput[][] = [];
  for await (const batch of readInputs(source, { ...defaultLimits, ...limits }, notes))
    batches.push(batch);
  return batches;
}

/** `options` are limits, the flags that say how to read, and a set for the `notes`. */
export async function fileBatches(
  name: string,
  content: string | Uint8Array,
  { notes, ...options } = {},
) {
  const folder = await mkdtemp(join(tmpdir(), 'tabgrid-inputs-'));
  try {
    const path = join(folder, 'content');
    await writeFile(path, content);
    return await batchesOf({ file: { name, path }, ...options }, options, notes);
  } finally {
    await rm(folder, { recursive: true });
  }
}

export function valuesOf(batches: TaskInput[][]) {
  return batches.flat().map(({ json }) => readValue(json));
}

export async function read(name: string, content: string | Uint8Array, options = {}) {
  return valuesOf(await fileBatches(name, content, options));
}

/** The message of the refusal that `reading` must end in. */
export async function refusalOf(reading: Promise<unknown>) {
  const outcome = await reading.catch((error) => error);
  if (outcome instanceof Refusal) return outcome.message;
  throw new Error(`expected a refusal, got ${outcome?.stack ?? JSON.stringify(outcome)}`);
}
