import { startSecondsOf } from '@tabgrid/core';
import { expect, test } from 'vitest';
import { onBothDatabases } from '../../testing/databases.ts';
import { numbered } from '../../testing/world.ts';

onBothDatabases((world) => {
  const seedOf = async (bag) => (await world.status(bag)).seed;
  const clone = async (bag, json) => (await world.call(`/bags/${bag}/clone`, { json })).id;
  /** Each row's first second, as hosts are told it and as its provenance records it. */
  async function secondsOf(bag) {
    const host = await world.host({ cores: 64 });
    const told = [];
    for (let reply = await host.sync(); host.held.length > 0; reply = await host.finish()) {
      const { clock } = reply.bags.find(({ id }) => id === bag) ?? {};
      for (const { bagId, index } of reply.leases) {
        if (bagId === bag) told[index] = startSecondsOf(clock, index);
      }
    }
    const rows = await world.results(bag, 'provenance=true');
    const recorded = rows.map(({ provenance }) => Math.floor(Date.parse(provenance.clock) / 1000));
    for (const [index, second] of told.entries())
      expect(second ?? recorded[index]).toBe(recorded[index]);
    return recorded;
  }

  test('a bag gets a fresh seed unless one is given, and a clone keeps it only with its rows', async () => {
    const [first, second] = [await world.submit(numbered(1)), await world.submit(numbered(1))];
    expect(await seedOf(first)).not.toBe(await seedOf(second));
    expect(await seedOf(await world.submit(numbered(1), { seed: 0 }))).toBe(0);

    const inputs = { rows: numbered(2) };
    expect(await seedOf(await clone(first, { name: 'again' }))).toBe(await seedOf(first));
    expect(await seedOf(await clone(first, { inputs }))).not.toBe(await seedOf(first));
    expect(await seedOf(await clone(first, { inputs, seed: 5 }))).toBe(5);
  });

  test('no two rows of a server start at the same second, and all start near their submit', async () => {
    const [first, second] = [await world.submit(numbered(20)), await world.submit(numbered(20))];
    for (const bag of [first, second, first]) {
      await world.call(`/bags/${bag}/extend`, { json: { inputs: { rows: numbered(15) } } });
    }
    const seconds = [...(await secondsOf(first)), ...(await secondsOf(second))];
    await world.call(`/bags/${first}`, { method: 'DELETE' });
    seconds.push(...(await secondsOf(await world.submit(numbered(20)))));
    expect(new Set(seconds).size).toBe(105);
    expect(seconds[0]).toBe(world.now / 1000);
    for (const second of seconds) expect(Math.abs(second - world.now / 1000)).toBeLessThan(200);
  });

  test('a clone with the same seed has the same clock, and a clock can be given', async () => {
    const bag = await world.submit(numbered(2));
    const seconds = await secondsOf(bag);
    world.now += 3_600_000;
    expect(await secondsOf(await clone(bag, {}))).toEqual(seconds);
    expect((await secondsOf(await clone(bag, { seed: 1 })))[0]).toBe(world.now / 1000);
    const given = await world.submit(numbered(2), { clock: '2001-09-09T03:46:40+02:00' });
    expect(await secondsOf(given)).toEqual([1e9, 1e9 + 1]);
  });
});
