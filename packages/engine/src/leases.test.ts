import { announceLeaving, quietMs } from '@tabgrid/core';
import { expect, test } from 'vitest';
import { expireLeases, extendLeases } from './leases.ts';
import { PlainStore } from './testing/plain-store.ts';
import { run } from './work.ts';

async function twoBusyHosts() {
  const store = new PlainStore();
  store.addBag(2);
  const hosts = [store.addHost(), store.addHost()];
  const attempts = [];
  for (const host of hosts) attempts.push((await store.sync(host)).leases[0].attempt);
  return { store, hosts, attempts };
}

test('a sweep that is slow expires only the leases that had run out when it began', async () => {
  const { store, hosts, attempts } = await twoBusyHosts();
  store.now += 1;
  await store.sync(hosts[1]);
  const beganAt = hosts[0].leaseUntil;
  store.now += 60_000;
  await run(expireLeases(store, hosts, beganAt));
  expect(attempts.map(({ state }) => state)).toEqual(['lost', 'leased']);
});

test('an outage counts against no lease and no attempt, except those of a host that had left', async () => {
  const { store, hosts, attempts } = await twoBusyHosts();
  announceLeaving(store, hosts[1]);
  store.now += 3_600_000;
  await run(extendLeases(store, hosts));
  await run(expireLeases(store, hosts));
  expect(attempts.map(({ state }) => state)).toEqual(['leased', 'lost']);
  expect(quietMs(store, attempts[0])).toBe(0);
});
