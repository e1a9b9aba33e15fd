import { parquetWriteBuffer } from 'hyparquet-writer';
import { expect, test } from 'vitest';
import { fileBatches, read, refusalOf } from './testing/read.ts';

const parquet = (...columnData) =>
  new Uint8Array(parquetWriteBuffer({ columnData, rowGroupSize: 1 }));

test('each value keeps its type and its digits', async () => {
  const file = parquet(
    { name: 'seed', data: [2n ** 63n - 1n, 5n], type: 'INT64' },
    { name: 'x', data: [2, Number.NaN], type: 'DOUBLE' },
    { name: '7', data: ['1E4', null], type: 'STRING' },
    { name: 'at', data: [new Date(1_500), new Date(0)], type: 'TIMESTAMP' },
  );
  expect((await fileBatches('a.parquet', file)).flat().map(({ json }) => json)).toEqual([
    '{"seed":9223372036854775807,"x":2.0,"7":"1E4","at":"1970-01-01T00:00:01.5"}',
    '{"seed":5,"x":{"$number":"NaN"},"7":null,"at":"1970-01-01T00:00:00"}',
  ]);
});

test.each([
  [
    'bytes',
    parquet({ name: 'b', data: [Uint8Array.of(255)], type: 'BYTE_ARRAY' }),
    'column "b": a task cannot be given bytes',
  ],
  [
    'its end missing',
    parquet({ name: 'n', data: [1] }).slice(0, -3),
    'not a readable Parquet file',
  ],
])('a file with %s is refused', async (_, file, message) => {
  expect(await refusalOf(read('a.parquet', file))).toContain(message);
});
