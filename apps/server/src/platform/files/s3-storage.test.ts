import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer, text } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { fakeS3 } from '../../testing/fake-s3.ts';
import { Drafts } from './drafts.ts';
import { S3Storage } from './s3-storage.ts';
import { openStorage } from './storage.ts';

async function bucketAndDraft(bytes = Buffer.from('abc')) {
  const s3 = await fakeS3();
  const folder = mkdtempSync(join(tmpdir(), 'tabgrid-files-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const draft = await new Drafts(folder).write([bytes]);
  return { ...s3, folder, draft, storage: new S3Storage('s3://grid/our lab/', process.env) };
}

test('a bucket that is busy, broken or tired of waiting is sent the whole file again', async () => {
  const { storage, draft, faults, objects } = await bucketAndDraft();
  faults.push([503, 'SlowDown'], [429, 'TooManyRequests']);
  faults.push([400, 'RequestTimeout'], [500, 'InternalError'], [502, 'BadGateway']);
  await storage.keep([draft]);
  expect(faults).toEqual([]);
  expect([...objects]).toEqual([[`our lab/${draft.hash}`, Buffer.from('abc')]]);
});

test('a file that is not there has no size, and a refusal is not taken for that', async () => {
  const { storage, draft, faults } = await bucketAndDraft();
  expect(await storage.sizeOf(draft.hash)).toBeUndefined();
  await storage.keep([draft]);
  expect(await storage.sizeOf(draft.hash)).toBe(3);
  faults.push([403, 'AccessDenied']);
  await expect(storage.sizeOf(draft.hash)).rejects.toThrow('403');
});

test('an empty file is kept', async () => {
  const { storage, draft } = await bucketAndDraft(Buffer.alloc(0));
  await storage.keep([draft]);
  expect(await text(await storage.read(draft.hash))).toBe('');
});

test('a large file arrives whole although one of its parts fails', async () => {
  const bytes = randomBytes(11 * 2 ** 20);
  const { storage, draft, faults } = await bucketAndDraft(bytes);
  faults.push(undefined, undefined, [400, 'RequestTimeout']);
  await storage.keep([draft]);
  expect(faults).toEqual([]);
  expect((await buffer(await storage.read(draft.hash))).equals(bytes)).toBe(true);
});

test('a large file that is refused half way leaves nothing in the bucket', async () => {
  const { storage, draft, faults, objects, uploads } = await bucketAndDraft(
    randomBytes(11 * 2 ** 20),
  );
  faults.push(undefined, undefined, [403, 'QuotaExceeded']);
  await expect(storage.keep([draft])).rejects.toThrow('403 QuotaExceeded');
  expect([objects.size, uploads.size]).toEqual([0, 0]);
});

test('credentials that expire are renewed', async () => {
  const { storage, draft, folder, validKeys } = await bucketAndDraft();
  const [config, issued] = [join(folder, 'config'), join(folder, 'issued.json')];
  writeFileSync(config, `[default]\ncredential_process = cat ${issued}\n`);
  vi.stubEnv('AWS_CONFIG_FILE', config);
  vi.stubEnv('AWS_ACCESS_KEY_ID', undefined);
  vi.stubEnv('AWS_SECRET_ACCESS_KEY', undefined);
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const HOUR_MS = 3_600_000;
  function issue(AccessKeyId: string) {
    const Expiration = new Date(Date.now() + HOUR_MS);
    const credentials = { Version: 1, AccessKeyId, SecretAccessKey: 'secret', Expiration };
    writeFileSync(issued, JSON.stringify(credentials));
    validKeys.clear();
    validKeys.add(AccessKeyId);
  }

  issue('first');
  await storage.keep([draft]);
  vi.setSystemTime(Date.now() + 2 * HOUR_MS);
  issue('second');
  expect(await text(await storage.read(draft.hash))).toBe('abc');
});

test('a wrong bucket, key or URL is refused with the reason', async () => {
  await fakeS3();
  await expect(openStorage('', 's3://other').check()).rejects.toThrow(/s3:..other.*NoSuchBucket/);
  expect(() => openStorage('', 'grid')).toThrow(/not of the form s3:/);
  vi.stubEnv('AWS_ACCESS_KEY_ID', 'wrong');
  await expect(openStorage('', 's3://grid').check()).rejects.toThrow(/403 AccessDenied/);
});
