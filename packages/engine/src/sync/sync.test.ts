import { announceLeaving, banOwner } from '@tabgrid/core';
import { expect, test } from 'vitest';
import { continueJobs } from '../jobs/jobs.ts';
import { expireLeases } from '../leases.ts';
import { ACCEPTING, PlainStore } from '../testing/plain-store.ts';
import { run } from '../work.ts';
import { isOutdated } from './sync.ts';

const idOf = ({ attempt }) => attempt.id;
const holding = (claims) => claims.map((claim) => ({ attemptId: idOf(claim) }));
const results = (claims) =>
  claims.map((claim) => ({ attemptId: idOf(claim), outcome: 'result', output: '1', computeMs: 5 }));

/** A host that holds every task of bags of these sizes. */
async function busyHost(...sizes) {
  const store = new PlainStore();
  const bags = sizes.map((size) => store.addBag(size));
  const host = store.addHost();
  const cores = store.tasks.length;
  const { leases } = await store.sync(host, { cores });
  expect(leases).toHaveLength(cores);
  return {
    store,
    bags,
    host,
    cores,
    leases: leases.toSorted((a, b) => a.task.bagId - b.task.bagId),
  };
}

test('an undecided report is not acknowledged, keeps its lease, and counts when it comes again', async () => {
  const { store, bags, host, leases } = await busyHost(1);
  const request = { reports: results(leases) };
  const first = await store.sync(host, request, {
    ...ACCEPTING,
    admit: () => ({ as: 'undecided' }),
  });
  expect(first).toMatchObject({ acknowledged: [], revoked: [], leases: [] });
  expect(leases[0].attempt.state).toBe('leased');
  expect((await store.sync(host, request)).acknowledged).toEqual(leases.map(idOf));
  expect(bags[0].state).toBe('done');
});

test('an unusable report frees its task, is not kept, and counts as no failure', async () => {
  const { store, host, leases } = await busyHost(1);
  const kept = [];
  const inbox = { ...ACCEPTING, admit: () => ({ as: 'unusable' }), keep: (d) => kept.push(d) };
  const answer = await store.sync(host, { reports: results(leases), draining: true }, inbox);
  expect(answer).toMatchObject({ acknowledged: leases.map(idOf), leases: [], hasRoom: false });
  expect([leases[0].task.state, kept, host.failures]).toEqual(['waiting', [], 0]);
});

test("naming another host's attempt does nothing to it", async () => {
  const { store, leases } = await busyHost(2);
  const request = { reports: results([leases[0]]), holding: holding([leases[1]]) };
  const answer = await store.sync(store.addHost(), request);
  expect(answer).toMatchObject({ acknowledged: [idOf(leases[0])], revoked: [idOf(leases[1])] });
  expect(leases.map(({ attempt }) => attempt.state)).toEqual(['leased', 'leased']);
});

test("a banned owner's host is not heard, and its lease is not renewed", async () => {
  const { store, bags, host, leases } = await busyHost(1);
  const { leaseUntil } = host;
  banOwner(store, store.owner(host.ownerId));
  store.now += 1000;
  await store.sync(host, { reports: results(leases) });
  expect([bags[0].done, host.leaseUntil]).toEqual([0, leaseUntil]);
});

test('a host is leased no more than it asks to hold', async () => {
  const store = new PlainStore();
  store.addBag(10);
  const { leases, hasRoom } = await store.sync(store.addHost(), { cores: 4, holdsAtMost: 2 });
  expect([leases.length, hasRoom]).toEqual([2, false]);
});

test('a bag that can take no more is paused, and its leases are taken back page by page', async () => {
  const { store, bags, host, cores, leases } = await busyHost(6);
  const [bag] = bags;
  store.rules.pageTasks = 2;
  const request = {
    cores,
    reports: results(leases.slice(0, 1)),
    holding: holding(leases.slice(1)),
  };
  const { revoked } = await store.sync(host, request, { ...ACCEPTING, close: () => [bag.id] });
  expect(revoked).toEqual(leases.slice(1, 3).map(idOf));
  expect(bag).toMatchObject({ state: 'paused', done: 1, running: 3, openJobs: 1 });
  await run(continueJobs(store, bag));
  expect(bag).toMatchObject({ running: 1, openJobs: 1 });
  await run(continueJobs(store, bag));
  expect(bag).toMatchObject({ state: 'paused', running: 0, openJobs: 0 });
  expect(store.jobs).toEqual([]);
});

test("a withheld bag's attempts are neither acknowledged nor revoked, and other bags go on", async () => {
  const { store, bags, host, cores, leases } = await busyHost(2, 1);
  store.withheld.add(bags[0].id);
  const request = {
    cores,
    reports: results([leases[0], leases[2]]),
    holding: holding([leases[1]]),
  };
  const answer = await store.sync(host, request);
  expect(answer).toMatchObject({ acknowledged: [idOf(leases[2])], revoked: [] });
  expect(bags.map(({ done }) => done)).toEqual([0, 1]);
});

test('a host that stops frees all that it holds, and gives up its lease', async () => {
  const { store, bags, host } = await busyHost(2);
  expect((await store.sync(host, { cores: 0 })).leases).toEqual([]);
  expect([bags[0].running, host.leaseUntil]).toEqual([0, null]);
});

test('a woken poll is outdated once its host has synced again or left', async () => {
  const { store, host } = await busyHost(1);
  const poll = { hostId: host.id, heardAt: store.now };
  expect(isOutdated(host, poll)).toBe(false);
  announceLeaving(store, host);
  expect([isOutdated(host, poll), isOutdated(host, { hostId: host.id })]).toEqual([true, false]);
  store.now += 1;
  await store.sync(host);
  expect(isOutdated(host, poll)).toBe(true);
});

test('a host that stops frees its tasks in other bags at once, while one bag is withheld', async () => {
  const { store, bags, host } = await busyHost(1, 1);
  store.withheld.add(bags[0].id);
  expect((await store.sync(host, { cores: 0 })).leases).toEqual([]);
  expect(bags.map(({ running }) => running)).toEqual([1, 0]);

  // Its lease must outlast the withholding, or nothing would ever free the other task.
  store.now += store.rules.leaseMs;
  await run(expireLeases(store, [host]));
  store.withheld.clear();
  await run(expireLeases(store, [host]));
  expect([bags[0].running, host.leaseUntil]).toEqual([0, null]);
});
