import { randomBytes } from 'node:crypto';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { pack, UnreadableCheckpoint, unpack } from './packing.ts';

const zipped = (bytes) => Uint8Array.from([128, ...gzipSync(bytes)]);

test('a checkpoint travels as gzip behind one byte', async () => {
  const bytes = new Uint8Array(5000).fill(1);
  const packed = await pack(bytes);
  expect([packed[0], [...gunzipSync(packed.subarray(1))]]).toEqual([128, [...bytes]]);
  expect(await unpack(zipped(bytes), 5000)).toEqual(bytes);
});

test('a checkpoint that gzip would make longer travels as it is', async () => {
  const bytes = Uint8Array.from([1, ...randomBytes(5000)]);
  expect(await pack(bytes)).toEqual(bytes);
  expect(await unpack(bytes, 5001)).toEqual(bytes);
});

test('one that inflates past the limit, or is cut short, is refused', async () => {
  const packed = zipped(new Uint8Array(5001));
  await expect(unpack(packed, 5000)).rejects.toThrow('checkpointBytes (5,000)');
  await expect(unpack(packed.slice(0, -3), 9000)).rejects.toThrow(UnreadableCheckpoint);
});
