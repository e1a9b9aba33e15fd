import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Courier } from './courier.ts';

// Compression takes real time, which a fake clock does not wait for.
vi.mock('./packing.ts', () => ({
  pack: async (bytes) => bytes,
  packChanges: async (_, bytes) => bytes,
}));
beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function world() {
  const sent = [];
  const link = { up: true, takesChanges: true };
  const gone = [];
  const courier = new Courier(
    {
      heartbeatMs: 2000,
      async putCheckpoint({ attemptId, step, since }, { keepalive }) {
        if (!link.up) throw new Error('offline');
        sent.push({ attemptId, step, keepalive, since });
        return since === undefined || link.takesChanges;
      },
    },
    (attemptId) => gone.push(attemptId),
  );
  let step = 0;
  /** Each attempt, given with its size, saves twice a second. */
  async function compute(seconds, sizes) {
    const states = Object.entries(sizes).map(([id, size]) => [id, new Uint8Array(size)]);
    for (let i = 0; i < 2 * seconds; i++) {
      await vi.advanceTimersByTimeAsync(500);
      step++;
      for (const [id, bytes] of states) courier.offer(id, { step, computeMs: 500 * step, bytes });
      await vi.advanceTimersByTimeAsync(0);
    }
  }
  return { courier, sent, gone, link, compute };
}

test('a young attempt is sent every second, an old one every heartbeat, and nothing twice', async () => {
  const { sent, compute } = world();
  await compute(4, { a: 100 });
  expect(sent.map(({ step }) => step)).toEqual([2, 4, 6, 8]);
  await compute(26, { a: 100 });
  sent.length = 0;
  await compute(20, { a: 100 });
  expect(sent).toHaveLength(10);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(sent.filter(({ step }) => step === 100)).toHaveLength(1);
});

test('large checkpoints take turns, at 256 KiB a second between them', async () => {
  const { sent, compute } = world();
  await compute(200, { a: 2 ** 24, b: 2 ** 24 });
  expect(sent.map(({ attemptId }) => attemptId).join('')).toBe('abab');
});

test('a checkpoint that an outage held up is sent afterwards', async () => {
  const { sent, link, compute } = world();
  link.up = false;
  await compute(3, { a: 100 });
  link.up = true;
  await vi.advanceTimersByTimeAsync(10_000);
  expect(sent).toMatchObject([{ step: 6 }]);
});

test('giving an attempt back sends its newest at once, however large', async () => {
  const { courier, sent, compute } = world();
  await compute(5, { a: 2 ** 24 });
  courier.handOver('a');
  await Promise.all(courier.handOvers());
  expect(sent.map(({ step }) => step)).toEqual([2, 10]);
});

test.for(['handOver', 'part'])(
  'after %s in an outage, a checkpoint goes only once it is sent',
  async (way) => {
    const { courier, sent, gone, link, compute } = world();
    link.up = false;
    await compute(3, { a: 100 });
    courier[way]('a');
    await vi.advanceTimersByTimeAsync(600_000);
    expect(gone).toEqual([]);
    link.up = true;
    await vi.advanceTimersByTimeAsync(10_000);
    expect([sent, gone]).toMatchObject([[{ step: 6 }], ['a']]);
  },
);

test('a hand-over that failed is unsent, and goes ahead of the sync that ends the outage', async () => {
  const { courier, sent, link, compute } = world();
  link.up = false;
  await compute(3, { a: 100 });
  courier.handOver('a');
  await Promise.all(courier.handOvers());
  expect([courier.unsent, courier.handOvers()]).toEqual([1, []]);
  link.up = true;
  await Promise.all(courier.handOvers(true));
  expect([courier.unsent, sent]).toMatchObject([0, [{ step: 6 }]]);
});

test('a closing page sends as many as fit in 64 KiB', async () => {
  const { courier, sent, compute } = world();
  await compute(0.5, { a: 40_000, b: 30_000, c: 20_000 });
  courier.close(true);
  expect(sent).toEqual([...'cb'].map((attemptId) => ({ attemptId, step: 1, keepalive: true })));
});

test('a large checkpoint goes as its changes, and whole if the server cannot use them', async () => {
  const { courier, compute, sent, link } = world();
  await compute(1, { a: 2e6 });
  courier.flush();
  await compute(1, { a: 2e6 });
  courier.flush();
  await compute(1, { a: 2e6 });
  link.takesChanges = false;
  courier.handOver('a');
  await vi.advanceTimersByTimeAsync(1);
  expect(sent.map(({ since, step }) => [since, step])).toEqual([
    [undefined, 2],
    [2, 4],
    [4, 6],
    [undefined, 6],
  ]);
});
