import { toRequest } from '@tabgrid/core';
import { expect, test } from 'vitest';
import { defaultFields, settingsIn } from './setting-fields.ts';

test('a new form shows the defaults, and is blank where there are none', () => {
  expect(defaultFields).toMatchObject({ tickets: '1', checkpoints: true, ignore: '', seed: '' });
});

test('typed text becomes numbers and lists, and a blank field is left out', () => {
  const fields = { name: ' Run ', seed: '0', budget: ' ', ignore: 'a, b,', memoryMib: '512' };
  expect(toRequest(settingsIn({ ...fields, atHome: false }))).toStrictEqual({
    name: 'Run',
    seed: 0,
    ignore: ['a', 'b'],
    atHome: false,
    requires: { memoryMib: 512 },
  });
});
