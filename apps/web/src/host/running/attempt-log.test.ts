import { expect, test } from 'vitest';
import { AttemptLog } from './attempt-log.ts';

test('a log that just fits is kept whole', () => {
  const log = new AttemptLog(6);
  log.append('é\n');
  log.append('ab\n');
  expect(log.text).toBe('é\nab\n');
});

test('a flood keeps its start in whole characters, and names the limit within it', () => {
  const log = new AttemptLog(100);
  for (let i = 0; i < 1000; i++) log.append('😀');
  expect(log.text).toMatch(/^😀+\n\[The log is over the limit logBytes \(100\)\]\n$/u);
  expect(Buffer.byteLength(log.text)).toBeLessThanOrEqual(100);
});
