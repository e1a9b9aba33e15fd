import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { fakeS3 } from '../testing/fake-s3.ts';
import { Drafts } from './drafts.ts';
import { bucketOf } from './s3-bucket.ts';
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
  await storage.keep(draft);
  expect(await text(await storage.read(ABC))).toBe('abc');
  await storage.remove(ABC);
  await storage.remove(ABC);
  await expect(storage.read(ABC)).rejects.toThrow(/ENOENT|NoSuchKey/);
});

test('a busy bucket is sent the whole file again', async () => {
  const { storage, draft, faults, objects } = await place('s3://grid/lab/');
  faults.push(503, 429);
  await storage.keep(draft);
  expect([...objects]).toEqual([[`lab/${ABC}`, Buffer.from('abc')]]);
});

test('a wrong bucket, key or URL is refused with the reason', async () => {
  await fakeS3();
  await expect(openStorage('', 's3://other').check()).rejects.toThrow(/s3:..other.*NoSuchBucket/);
  expect(() => openStorage('', 'grid')).toThrow(/not of the form s3:/);
  vi.stubEnv('AWS_ACCESS_KEY_ID', 'wrong');
  await expect(openStorage('', 's3://grid').check()).rejects.toThrow(/403 AccessDenied/);
  vi.stubEnv('AWS_ACCESS_KEY_ID', '');
  expect(() => openStorage('', 's3://grid')).toThrow(/Set AWS_ACCESS_KEY_ID/);
});

test("with no endpoint, the bucket is Amazon's", () => {
  const env = { AWS_ACCESS_KEY_ID: 'a', AWS_SECRET_ACCESS_KEY: 'b', AWS_REGION: 'eu-west-1' };
  expect(bucketOf('s3://grid/a b', env).root).toBe(
    'https://grid.s3.eu-west-1.amazonaws.com/a%20b/',
  );
  expect(bucketOf('s3://my.grid', env).root).toBe('https://s3.eu-west-1.amazonaws.com/my.grid/');
});
