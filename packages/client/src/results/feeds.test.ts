import { text } from 'node:stream/consumers';
import { Refusal, readRanges } from '@tabgrid/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Unavailable } from '../connection/faults.ts';
import { feedOf, pollMs, wholeResults } from './feeds.ts';

const lines = Array.from({ length: 6 }, (_, index) => `{"index":${index},"output":"é\\n"}\n`);
const texts = {
  jsonl: lines,
  csv: ['index,output\n', ...lines.map((_, index) => `${index},"é\n""a"""\n`)],
};
const feeds = Object.fromEntries(
  ['csv', 'jsonl'].map((format) => [
    format,
    (source, write) => {
      const decoder = new TextDecoder();
      return feedOf(
        source,
        { format },
        { write: (bytes) => write(decoder.decode(bytes, { stream: true })) },
      );
    },
  ]),
);
const done = { id: 1, state: 'done', finishedAt: 'noon', tasks: { done: 6, failed: 0 } };

/** Sends the results in pieces of `size`, and breaks off after each of `cuts` pieces in turn. */
function flakySource(size, cuts, { quietly = false, edit = (text) => text } = {}) {
  return {
    async *results(_, { format, from = 0 }) {
      const text = Buffer.from(edit(texts[format].slice(from).join('')));
      const cut = cuts.shift();
      for (let piece = 0; piece * size < text.length; piece++) {
        if (piece === cut && quietly) return;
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
      expect(written).toBe(texts[format].join(''));
    }),
    { seed: 1 },
  ),
);

test('a broken csv download is not finished from a bag that has changed since', async () => {
  const marks = ['é', 'è'];
  const edit = (text) => text.replace('é', marks.shift());
  const feed = feeds.csv(flakySource(10, [2], { edit }), async () => {});
  await expect(feed(done)).rejects.toThrow('broke');
  await expect(feed(done)).rejects.toThrow('changed during');
});

test.each(['csv', 'jsonl'])(
  '%s that ends early with no error is never taken for whole',
  async (format) => {
    for (let cut = 0; cut < texts[format].join('').length; cut++) {
      const source = () => flakySource(1, [cut], { quietly: true });
      await expect(text(wholeResults(source(), done, { format }))).rejects.toThrow(/cut short/);
      let written = '';
      const feed = feeds[format](source(), async (more) => {
        written += more;
      });
      await expect(feed(done)).rejects.toThrow(Unavailable);
      await feed(done);
      expect(written).toBe(texts[format].join(''));
    }
  },
);

test.each(['csv', 'jsonl'])('%s that stays empty is given up', async (format) => {
  const feed = feeds[format](flakySource(1, [0, 0, 0], { quietly: true }), async () => {});
  for (const kind of [Unavailable, Unavailable, Refusal])
    await expect(feed(done)).rejects.toThrow(kind);
});

test('a row that is missing between two others is not skipped', async () => {
  const edit = (text) => text.replace(lines[2], '');
  const feed = feeds.jsonl(flakySource(1000, [], { edit }), async () => {});
  await expect(feed(done)).rejects.toThrow('after 0 of 6 rows');
});

test('unordered rows come as they become final, each once', async () => {
  const final = [];
  const source = {
    async *results(_, { rows }) {
      const wanted = final.filter((index) =>
        readRanges(rows).some(([first, last]) => first <= index && index <= last),
      );
      yield Buffer.from(
        wanted
          .toSorted()
          .map((index) => lines[index])
          .join(''),
      );
    },
  };
  let written = '';
  const feed = feedOf(
    source,
    { format: 'jsonl', unordered: true },
    {
      write: async (bytes) => {
        written += bytes;
      },
    },
  );
  for (const index of [4, 1, 5, 0, 3, 2]) {
    final.push(index);
    await feed({
      ...done,
      state: final.length < 6 ? 'running' : 'done',
      tasks: { done: final.length, failed: 0 },
    });
    expect(written).toBe(final.map((each) => lines[each]).join(''));
  }
});

test.each([
  [null, 400],
  [{ lowSeconds: 0.1, highSeconds: 9 }, 400],
  [{ lowSeconds: 2, highSeconds: 9 }, 1_000],
  [{ lowSeconds: 3_600, highSeconds: 9_000 }, 3_000],
])('with %j left, the status is asked again in %d ms', (etaRange, waitMs) => {
  expect(pollMs({ etaRange })).toBe(waitMs);
});

test.each([
  ['after', 1, /Row 1 of bag 1 was recalled and changed/],
  ['before', 4, undefined],
])(
  'a row that changes %s it was written fails the feed only if it is stale',
  async (_, row, fault) => {
    let given = lines.slice(0, 3);
    const source = {
      async *results(_, { from = 0 }) {
        yield Buffer.from(given.slice(from).join(''));
      },
    };
    const feed = feeds.jsonl(source, async () => {});
    await feed({ ...done, state: 'running', tasks: { done: 3, failed: 0 } });
    given = lines.with(row, `{"index":${row},"output":"mended"}\n`);
    const ending = expect(feed({ ...done, changed: 1 }));
    await (fault ? ending.rejects.toThrow(fault) : ending.resolves.toBeUndefined());
  },
);
