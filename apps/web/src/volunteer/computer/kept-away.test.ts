import { expect, test } from 'vitest';
import { keptAwayText } from './kept-away.ts';

const LOAN = { memoryMib: 4096, cores: 4, webgpu: false };
const textFor = (memoryMib: number, loan = {}, webgpu = false) =>
  keptAwayText([{ memoryMib, webgpu }], { ...LOAN, ...loan }, 8192);

test.for([
  [2048, {}, 'Lend more memory or fewer cores to'],
  [3072, {}, 'Lend fewer cores to'],
  [6144, {}, 'Lend more memory and fewer cores to'],
  [6144, { cores: 1 }, 'Lend more memory to'],
  [16_384, {}, 'more than this device can lend'],
])('for tasks of %i MiB and a loan changed by %o, the advice is: %s', ([mib, loan, advice]) => {
  expect(textFor(mib, loan)).toContain(advice);
});

test('work that fits the loan exactly is not said to be kept away', () => {
  expect(textFor(1024)).toBeUndefined();
  expect(textFor(0, { webgpu: true }, true)).toBeUndefined();
});

test('more memory is not advised for work that also needs the graphics processor', () => {
  expect(textFor(2048, {}, true)).toContain('graphics setting');
});
