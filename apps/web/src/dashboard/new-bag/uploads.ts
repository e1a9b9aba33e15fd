import type { FileRef, StoredFile } from '@tabgrid/core';
import pLimit from 'p-limit';
import { api } from '../api/client.ts';
import type { Chosen } from './chosen.ts';

/** A preview, a trial and the submission send a file once between them. */
const sent = new WeakMap<File, Promise<StoredFile>>();

export async function upload(file: Chosen): Promise<FileRef> {
  if (!(file instanceof File)) return { name: file.name, hash: file.hash };
  // Browsers refuse to read a file edited since it was chosen, and fetch blames the network.
  try {
    await file.slice(0, 1).arrayBuffer();
  } catch {
    throw new Error(`${file.name} has changed since you chose it. Choose it again.`);
  }
  const sending = sent.get(file) ?? api.uploadFile({ body: file });
  sent.set(file, sending);
  sending.catch(() => sent.delete(file));
  return { name: file.name, hash: (await sending).hash };
}

/** Browsers fail requests once thousands are pending. */
export function uploadAll(files: Chosen[]): Promise<FileRef[]> {
  const limit = pLimit(4);
  return Promise.all(files.map((file) => limit(upload, file))).finally(limit.clearQueue);
}

const keys = new WeakMap<Chosen, number>();
let lastKey = 0;

/** Tells apart, in a query's key, two files with one name. */
export function keyOf(file: Chosen): number {
  if (!keys.has(file)) keys.set(file, ++lastKey);
  return keys.get(file) as number;
}
