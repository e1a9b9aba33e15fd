import { fromRequest } from '@tabgrid/core';
import { expect, test } from 'vitest';
import { SAMPLES, TYPED } from '../../../core/src/settings/testing/samples.ts';
import { RECORDED, recorder, workIn } from '../testing/recorder.ts';
import { connect } from './index.ts';

const ROWS = [{ picture: 'cat.png' }];

test('the library sends every setting, and the files that the rows name', async () => {
  const { bodies, ...connection } = await recorder();
  workIn({ 'app.wasm': '', 'cat.png': 'cat' });
  const options = { ...TYPED, reduce: () => 0 };
  await expect(connect(connection).submit('app.wasm', ROWS, options)).rejects.toThrow(RECORDED);
  expect(fromRequest(bodies[0])).toEqual(SAMPLES);
  expect(bodies[0]).toMatchObject({
    columnFiles: [{ name: 'cat.png' }],
    reduce: { app: { name: 'reduce.js' } },
  });
});

test('more rows bring the files that they name', async () => {
  const { bodies, ...connection } = await recorder();
  workIn({ 'cat.png': 'cat' });
  const bag = connect(connection).bag(1);
  await expect(bag.extend(ROWS, { fileColumns: ['picture'] })).rejects.toThrow(RECORDED);
  expect(bodies).toMatchObject([{ columnFiles: [{ name: 'cat.png' }] }]);
});

test.each([
  [{ timeout: 5 }, /"timeout"/],
  [{ seed: -1 }, /seed: /],
  [{ fileColumns: ['picture'] }, /cat\.png does not exist/],
])('the options %o are refused before a bag is made', async (options, fault) => {
  const { bodies, ...connection } = await recorder();
  await expect(connect(connection).submit(() => 0, ROWS, options)).rejects.toThrow(fault);
  expect(bodies).toEqual([]);
});
