import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { fakeS3 } from '../../testing/fake-s3.ts';
import { Drafts } from './drafts.ts';
import { openStorage } from './storage.ts';

async function place(url?: string) {
  const s3 = await fakeS3();
  const folder = mkdtempSync(join(tmpdir(), 'tabgrid-files-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const draft = await new Drafts(folder).write([Buffer.from('a'), Buffer.from('bc')]);
  return { ...s3, draft, storage: openStorage(folder, url) };
}

// FIPS 180-2's example.
const ABC = 'ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad';

test.each([
  ['a disk', undefined],
  ['a bucket', 's3://grid/lab'],
])('%s keeps a file under its hash until it is removed', async (_, url) => {
  const { storage, draft } = await place(url);
  await storage.check();
  await storage.keep([draft]);
  expect(await text(await storage.read(ABC))).toBe('abc');
  await storage.remove(ABC);
  await storage.remove(ABC);
  await expect(storage.read(ABC)).rejects.toThrow(/ENOENT|NoSuchKey/);
});
