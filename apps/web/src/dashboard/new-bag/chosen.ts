// A file in a form: one that the browser has, or one that a bag on the server holds.
import type { SizedFile } from '@tabgrid/core';
import { api } from '../api/client.ts';

export interface HeldFile {
  name: string;
  size: number;
  hash: string;
  bagId: number;
}

export type Chosen = File | HeldFile;

export function held(bagId: number, { name, hash, sizeBytes }: SizedFile): HeldFile {
  return { name, hash, size: sizeBytes, bagId };
}

export async function contentOf(file: Chosen): Promise<Blob> {
  if (file instanceof File) return file;
  return (await api.downloadBagFile({ id: file.bagId, hash: file.hash })).blob();
}

/** A folder's files are named from the folder's own name on. Hidden ones stay at home, as with the command. */
export function filesOfFolder(files: File[]): File[] {
  return files
    .filter(({ webkitRelativePath }) => !webkitRelativePath.includes('/.'))
    .map((file) => new File([file], file.webkitRelativePath || file.name));
}
