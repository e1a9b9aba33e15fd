import { expect, test } from 'vitest';
import { PlainStore } from '../testing/plain-store.ts';

/** A verified bag whose tasks all run on a trusted host, so that an idle host can get none. */
async function bagWithNothingToGive(size = 100) {
  const store = new PlainStore();
  store.addBag(size, { verify: 'quorum:2' });
  const busy = Object.assign(store.addHost(), { vouched: true });
  const { leases } = await store.sync(busy, { cores: size });
  expect(leases).toHaveLength(size);
  const readsFor = async (host, said = {}) => {
    const before = store.tasksRead;
    await store.sync(host, said);
    return store.tasksRead - before;
  };
  return { store, busy, leases, readsFor };
}

test('a bag that had nothing for a host is not read for it again until its rest ends', async () => {
  const { store, readsFor } = await bagWithNothingToGive();
  const idle = store.addHost();
  expect([await readsFor(idle), await readsFor(idle)]).toEqual([100, 0]);
  store.now += store.rules.leaseMs;
  expect(await readsFor(idle)).toBe(100);
});

test('a small bag never rests', async () => {
  const { store, readsFor } = await bagWithNothingToGive(10);
  const idle = store.addHost();
  expect([await readsFor(idle), await readsFor(idle)]).toEqual([10, 10]);
});

test('after many owners got nothing, only a faster or a trusted host is worth a look', async () => {
  const { store, readsFor } = await bagWithNothingToGive();
  for (let i = 0; i < 16; i++) expect(await readsFor(store.addHost())).toBe(100);
  expect(await readsFor(store.addHost())).toBe(0);
  expect(await readsFor(store.addHost(), { benchmark: 2 })).toBe(100);
  expect(await readsFor(Object.assign(store.addHost(), { vouched: true }))).toBe(100);
});

test('a task that comes on offer ends the rest at once', async () => {
  const { store, busy, leases, readsFor } = await bagWithNothingToGive();
  const idle = store.addHost();
  await readsFor(idle);
  const reports = [{ attemptId: leases[7].attempt.id, outcome: 'released' }];
  await store.sync(busy, { cores: 100, draining: true, reports });
  expect((await store.sync(idle)).leases.map(({ task }) => task)).toEqual([leases[7].task]);
});

test('a clock that is set back ends the rest', async () => {
  const { store, readsFor } = await bagWithNothingToGive();
  const idle = store.addHost();
  await readsFor(idle);
  store.now -= 60_000;
  expect(await readsFor(idle)).toBe(100);
});

test('paid hosts that a bag cannot afford do not keep a free host from its tasks', async () => {
  const store = new PlainStore();
  store.addBag(100, { budgetNanos: 0 });
  for (let i = 0; i < 16; i++) {
    const paid = Object.assign(store.addHost(), { pool: 'rented', price: 1 });
    expect((await store.sync(paid, { cores: 64 })).leases).toEqual([]);
  }
  expect((await store.sync(store.addHost())).leases).toHaveLength(1);
});

test('the hosts of one network do not stand for a host on another, which a second vote prefers', async () => {
  const { store, readsFor } = await bagWithNothingToGive();
  const inHall = () => Object.assign(store.addHost(), { network: 'hall' });
  for (let i = 0; i < 16; i++) await readsFor(inHall());
  expect([await readsFor(inHall()), await readsFor(store.addHost())]).toEqual([0, 100]);
});
