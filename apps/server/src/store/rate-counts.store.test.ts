import { describe, expect, test } from 'vitest';
import { newCluster } from '../main/processes/testing/cluster.ts';
import { needsPostgres, onBothDatabases } from '../testing/databases.ts';
import { addToCount, HOUR_MS } from './rate-counts.ts';
import { rateCounts } from './schema/schema.ts';

onBothDatabases((world) => {
  const add = async (key, amount = 1) =>
    (await addToCount(world.backend, { key, windowMs: HOUR_MS, amount })).total;

  test('additions that arrive together each get a total of their own', async () => {
    expect(await Promise.all([add('a'), add('b', 5), add('a', 2), add('a')])).toEqual([1, 5, 3, 4]);
    expect(await add('a', -1)).toBe(3);
  });

  test('a count starts again after its window', async () => {
    await add('a', 5);
    await world.backend.db.update(rateCounts).set({ expire: Date.now() - 1 });
    expect(await add('a')).toBe(1);
  });
});

describe('several processes', needsPostgres(), () => {
  test('share their counts of new hosts and of wrong passwords', async () => {
    const { start } = await newCluster();
    const limits = { newHostsPerHour: 5, wrongPasswordsPerAccount: 3 };
    const both = await Promise.all([start({ limits }), start({ limits })]);
    const statuses = async (times, path, call) => {
      const asked = Array.from({ length: times }, (_, n) => both[n % 2].world.request(path, call));
      return (await Promise.all(asked)).map((reply) => reply.status).sort();
    };
    expect(await statuses(7, '/hosts', { method: 'POST', token: null })).toEqual([
      201, 201, 201, 201, 201, 429, 429,
    ]);
    const json = { email: 'ada@example.org', password: 'a wrong password' };
    expect(await statuses(4, '/session', { json, token: null })).toEqual([401, 401, 401, 429]);
  });
});
