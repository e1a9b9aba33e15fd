import { expect, test, vi } from 'vitest';
import { pictureOf, previewer } from './preview.ts';

const plain = (preview) => ({ ...pictureOf(preview), bytes: [...pictureOf(preview).bytes] });

test('numbers are scaled from their least to their greatest', () => {
  expect(plain([-1, 0, 3, NaN])).toEqual({
    kind: 'line',
    width: 4,
    height: 1,
    bytes: [0, 64, 255, 0],
  });
  expect(plain({ width: 1, height: 2, values: Int8Array.of(1, -1) })).toEqual({
    kind: 'map',
    width: 1,
    height: 2,
    bytes: [255, 0],
  });
  expect(plain([7, 7]).bytes).toEqual([128, 128]);
});

test('pixels keep their colours', () => {
  expect(plain({ width: 1, height: 1, pixels: [300, 20, -5, 255] }).bytes).toEqual([
    255, 20, 0, 255,
  ]);
});

test('a large picture is thinned out, and keeps its shape', () => {
  const values = new Float32Array(2000 * 1000).fill(1, 1000 * 1000);
  const { width, height, bytes } = plain({ width: 2000, height: 1000, values });
  expect([width, height]).toEqual([96, 48]);
  expect(bytes).toEqual([...Array(96 * 24).fill(0), ...Array(96 * 24).fill(255)]);
  expect(plain(values).width).toBe(96);
});

test('a picture is drawn twice a second, however often it is offered', () => {
  let nowMs = 0;
  const [draw, show] = [vi.fn(() => [1, 2]), vi.fn()];
  const preview = previewer(() => nowMs)(show);
  for (; nowMs < 2000; nowMs++) preview(draw);
  expect([draw.mock.calls.length, show.mock.calls.length]).toEqual([4, 4]);
});

test.each([
  [{ width: 2, height: 2, values: [1] }, 'values must hold 4 numbers, not 1'],
  [{ width: 2, height: 2, pixels: [1, 2, 3, 4] }, 'pixels must hold 16 numbers, not 4'],
  [{ width: 0.5, height: 2, values: [1] }, 'whole numbers'],
  [[], 'empty'],
  ['<img src=x>', 'task.preview shows nothing'],
  [undefined, 'task.preview shows nothing'],
])('%j is logged once, and the task goes on', (bad, why) => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const show = vi.fn();
  const preview = previewer(() => 0)(show);
  preview(bad);
  preview(bad);
  expect([warn.mock.calls, show.mock.calls]).toEqual([[[expect.stringContaining(why)]], []]);
  warn.mockRestore();
});
