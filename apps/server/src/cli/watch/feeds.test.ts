import fc from 'fast-check';
import { expect, test } from 'vitest';
import { feeds, pollMs } from './feeds.ts';

const lines = Array.from({ length: 6 }, (_, index) => `{"index":${index},"output":"é\\n"}\n`);
const done = { id: 1, state: 'done', finishedAt: 'noon', tasks: { done: 6, failed: 0 } };

/** Sends the results in pieces of `size`, and breaks off after each of `cuts` pieces in turn. */
function flakySource(size, cuts) {
  return {
    async *results(_, { from = 0 }) {
      const text = lines.slice(from).join('');
      const cut = cuts.shift();
      for (let piece = 0; piece * size < text.length; piece++) {
        if (piece === cut) throw new Error('broke');
        yield text.slice(piece * size, (piece + 1) * size);
      }
    },
  };
}

test.each(['csv', 'jsonl'])('%s comes out whole and once, wherever a download breaks', (format) =>
  fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: 70 }), fc.array(fc.nat(40)), async (size, cuts) => {
      let written = '';
      const feed = feeds[format](flakySource(size, [...cuts]), async (text) => {
        written += text;
      });
      for (let tries = 0; tries <= cuts.length; tries++) await feed(done).catch(() => {});
      expect(written).toBe(lines.join(''));
    }),
    { seed: 1 },
  ),
);

test('a broken csv download is not finished from a bag that has changed since', async () => {
  const feed = feeds.csv(flakySource(10, [1]), async () => {});
  await expect(feed(done)).rejects.toThrow('broke');
  await expect(feed({ ...done, finishedAt: 'dusk' })).rejects.toThrow('changed during');
});

test.each([
  [null, 400],
  [{ lowSeconds: 0.1, highSeconds: 9 }, 400],
  [{ lowSeconds: 2, highSeconds: 9 }, 1_000],
  [{ lowSeconds: 3_600, highSeconds: 9_000 }, 3_000],
])('with %j left, the status is asked again in %d ms', (etaRange, waitMs) => {
  expect(pollMs({ etaRange })).toBe(waitMs);
});
