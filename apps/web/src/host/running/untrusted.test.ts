import { Holding, TaskError } from '@tabgrid/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readError, readNotice, readOutput } from './untrusted.ts';

const limits = { outputBytes: 10, nestingDepth: 2, checkpointBytes: 4, logBytes: 10 };

test('whatever a worker says of its progress, the server accepts what the page passes on', () => {
  const loose = fc.oneof(fc.double(), fc.integer(), fc.anything());
  fc.assert(
    fc.property(loose, loose, (step, progress) => {
      const notice = readNotice({ type: 'checkpoint', step, progress }, limits);
      const running = notice && { ...notice, computeMs: 0 };
      expect(Holding.shape.running.safeParse(running).error).toBeUndefined();
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  null,
  5,
  { message: {}, stack: [] },
  { message: 'x'.repeat(1e5), stack: 'y'.repeat(1e5) },
])('any failure becomes an error that the server accepts (%#)', (error) =>
  expect(TaskError.safeParse(readError(error)).error).toBeUndefined(),
);

test('a small view of a buffer over the limit is not kept as a checkpoint', () => {
  const bytes = new Uint8Array(100).subarray(0, 2);
  expect(readNotice({ type: 'checkpoint', step: 1, bytes }, limits).bytes).toBeUndefined();
});

test('an output must be JSON text within the limits, counted in bytes', () => {
  expect(readOutput('"éééé"', limits)).toBe('"éééé"');
  expect(() => readOutput('"ééééé"', limits)).toThrow('outputBytes');
  expect(() => readOutput('[[[]]]', limits)).toThrow('nestingDepth');
  expect(() => readOutput('{', limits)).toThrow(SyntaxError);
  expect(() => readOutput({}, limits)).toThrow('no output');
});

test('a picture is bytes of a bounded size, and nothing else', () => {
  const read = (changes) => {
    const picture = { kind: 'map', width: 2, height: 1, bytes: new Uint8Array(2), ...changes };
    return readNotice({ type: 'picture', picture }, {})?.picture;
  };
  const view = new Uint8Array(1e6).subarray(0, 2);
  expect(Object.keys(read({ html: '<b>' }))).toEqual(['kind', 'width', 'height', 'bytes']);
  expect(read({ bytes: view }).bytes.buffer.byteLength).toBe(2);
  const huge = { width: 97, bytes: new Uint8Array(97) };
  for (const bad of [{ kind: 'svg' }, { kind: 'pixels' }, { bytes: '<b' }, { width: '2' }, huge]) {
    expect(read(bad)).toBeUndefined();
  }
});
