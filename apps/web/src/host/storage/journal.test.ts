import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Journal } from './journal.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A journal, and the requests that it has made once so many more milliseconds have passed. */
function opened() {
  const requests = [];
  const objectStore = (store) => ({
    put: (value, key) => requests.push(`${store}/${key} = ${value}`),
    delete: (key) => requests.push(`${store}/${key} deleted`),
  });
  const database = { transaction: () => ({ objectStore, commit() {} }) };
  const storage = { use: (work) => work(database), onReopen() {} };
  const journal = new Journal(storage, { held: [], checkpoints: [], deliveries: [], outbox: [] });
  const after = async (ms) => {
    await vi.advanceTimersByTimeAsync(ms);
    return requests.splice(0);
  };
  return { journal, after };
}

test('a record that is soon deleted never reaches storage', async () => {
  const { journal, after } = opened();
  journal.setLater('outbox', 'a', 1);
  expect(await after(1900)).toEqual([]);
  journal.set('outbox', 'a', undefined);
  expect(await after(10_000)).toEqual([]);
});

test('a record that stays is written within three seconds, and is then deleted for real', async () => {
  const { journal, after } = opened();
  journal.setLater('outbox', 'a', 1);
  expect(await after(3000)).toEqual(['outbox/a = 1']);
  journal.set('outbox', 'a', undefined);
  expect(await after(0)).toEqual(['outbox/a deleted']);
});

test('a record that keeps changing is still written, as it is by then', async () => {
  const { journal, after } = opened();
  journal.setLater('tally', 'only', 1);
  await after(1500);
  journal.setLater('tally', 'only', 2);
  expect(await after(1500)).toEqual(['tally/only = 2']);
});

test('a checkpoint is never stored without the lease that was waiting', async () => {
  const { journal, after } = opened();
  journal.setLater('leases', 'a', 1);
  journal.set('checkpoints', 'a', 2);
  expect(await after(0)).toEqual(['leases/a = 1', 'checkpoints/a = 2']);
});

test('closing writes what was waiting, and nothing after it', async () => {
  const { journal, after } = opened();
  journal.setLater('outbox', 'a', 1);
  journal.close();
  journal.setLater('outbox', 'b', 1);
  expect(await after(10_000)).toEqual(['outbox/a = 1']);
});
