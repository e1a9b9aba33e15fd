import { expect, test } from 'vitest';
import { onBothDatabases } from '../../testing/databases.ts';
import { numbered } from '../../testing/world.ts';
import { bags, hosts, owners } from './schema.ts';

const LARGEST_INTEGER = 2 ** 31 - 1;

onBothDatabases((world) => {
  test('the counts of a host, an owner and a bag go on past 32 bits', async () => {
    const { db } = world.backend;
    await world.submit(numbered(1), { verify: 'quorum:2' });
    const pair = [
      await world.host({ headers: { 'x-forwarded-for': '10.0.1.1' } }),
      await world.host({ headers: { 'x-forwarded-for': '10.0.2.1' } }),
    ];
    await db.update(hosts).set({ results: LARGEST_INTEGER, failures: LARGEST_INTEGER + 1 });
    await db.update(owners).set({ passes: LARGEST_INTEGER });
    await db.update(bags).set({ timedResults: LARGEST_INTEGER });
    for (const host of pair) {
      await host.sync();
      await host.finish();
    }
    const counted = { results: 2 ** 31, failures: 2 ** 31 };
    expect(await db.select().from(hosts)).toMatchObject([counted, counted]);
    expect(await db.select().from(owners)).toMatchObject([
      { passes: 2 ** 31 },
      { passes: 2 ** 31 },
    ]);
    expect(await db.select().from(bags)).toMatchObject([{ timedResults: 2 ** 31 + 1 }]);
  });
});
