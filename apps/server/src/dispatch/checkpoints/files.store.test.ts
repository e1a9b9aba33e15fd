import { randomBytes } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import {
  collectCheckpoints,
  collectFiles,
  GRACE_MS,
  TRANSIENT_GRACE_MS,
} from '../../features/files/collect.ts';
import { checkpoints, unmovedCheckpoints } from '../../store/schema/schema.ts';
import { onBothDatabases } from '../../testing/databases.ts';
import { sha256 } from '../../testing/result-files.ts';
import { numbered } from '../../testing/world.ts';
import { moveCheckpoints } from './move.ts';

onBothDatabases((world) => {
  async function visitor() {
    const host = await world.host();
    return { host, lease: (await host.sync()).leases[0] };
  }
  const isStored = async (text) =>
    (await world.backend.files.storage.sizeOf(sha256(text))) !== undefined;
  function sweep(stepMs = TRANSIENT_GRACE_MS + 1) {
    world.now += stepMs;
    return collectCheckpoints(world.backend);
  }

  test("a checkpoint's file stays while any attempt holds it, and goes in seconds after", async () => {
    await world.submit(numbered(2), { policy: 'wq' });
    const [a, b] = [await visitor(), await visitor()];
    for (const { host, lease } of [a, b]) await host.save(lease, 1, 'shared state');
    await a.host.save(a.lease, 2, 'later state');
    await sweep();
    for (const _ of [1, 2]) {
      world.now += GRACE_MS + 1;
      await collectFiles(world.backend);
    }
    expect(await b.host.restore(b.lease)).toBe('shared state');

    await b.host.finish();
    await sweep();
    expect([await isStored('shared state'), await isStored('later state')]).toEqual([false, true]);
  });

  test('a spare checkpoint goes though the clock has stepped back', async () => {
    await world.submit(numbered(1));
    const { host, lease } = await visitor();
    await host.save(lease, 1, 'before the step');
    await host.finish();
    await sweep(-3_600_000);
    expect(await isStored('before the step')).toBe(false);
  });

  test('an upload with the same bytes as a checkpoint keeps its day, whichever came first', async () => {
    await world.submit(numbered(1));
    const { host, lease } = await visitor();
    await world.upload('a', 'uploaded first');
    await host.save(lease, 1, 'uploaded first');
    await host.save(lease, 2, 'saved first');
    await world.upload('b', 'saved first');
    await host.finish();
    await sweep();
    expect([await isStored('uploaded first'), await isStored('saved first')]).toEqual([true, true]);
  });

  test("nothing is stored for another host's attempt", async () => {
    await world.submit(numbered(1), { policy: 'wq' });
    const { lease } = await visitor();
    await (await world.host()).save(lease, 1, "a stranger's");
    expect(await isStored("a stranger's")).toBe(false);
  });

  test('a checkpoint that the database holds is moved whole, by processes that start together', async () => {
    await world.submit(numbered(1));
    const { host, lease } = await visitor();
    await host.save(lease, 1);
    const { db } = world.backend;
    const state = randomBytes(300_000).toString('hex');
    const [{ id }] = await db.delete(checkpoints).returning();
    await db.insert(unmovedCheckpoints).values({ id, bytes: Buffer.from(state) });

    await Promise.all([moveCheckpoints(world.backend), moveCheckpoints(world.backend)]);
    await sweep();
    expect(await db.$count(unmovedCheckpoints, eq(unmovedCheckpoints.id, id))).toBe(0);
    expect(sha256(await host.restore(lease))).toBe(sha256(state));
  });
});
