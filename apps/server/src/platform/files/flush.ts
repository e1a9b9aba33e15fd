import { open } from 'node:fs/promises';

/** Waits until a file, or a folder's list of names, would survive a power cut. */
export async function flushToDisk(path: string): Promise<void> {
  // Windows can flush neither a folder nor a file opened for reading.
  if (process.platform === 'win32') return;
  const handle = await open(path, 'r');
  await handle.sync().finally(() => handle.close());
}
