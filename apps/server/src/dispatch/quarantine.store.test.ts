import { eq, sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { bags } from '../store/schema/schema.ts';
import { onBothDatabases } from '../testing/databases.ts';
import { result } from '../testing/scripted-host.ts';
import { numbered } from '../testing/world.ts';

onBothDatabases((world) => {
  const hosts = (count: number) => Promise.all(Array.from({ length: count }, () => world.host()));

  /** The bag's row is damaged for as long as `during` runs. */
  async function damaging(bag: number, damage: object, during: () => Promise<void>) {
    const { db } = world.backend;
    const [{ policy, files }] = await db.select().from(bags).where(eq(bags.id, bag));
    await db.update(bags).set(damage).where(eq(bags.id, bag));
    await during().finally(() => db.update(bags).set({ policy, files }).where(eq(bags.id, bag)));
  }

  test.each([
    ['its policy throws', { policy: 'gone' }],
    ['its row cannot be read', { files: sql`'['` }],
  ])('when %s, a bag costs no host its reply or the work of other bags', async (_, damage) => {
    const faulty = await world.submit(numbered(1));
    const [holder, ...others] = await hosts(5);
    await holder.sync();
    const [kept] = holder.held;
    await world.call(`/bags/${faulty}/extend`, { json: { inputs: { rows: numbered(9) } } });
    const sound = await world.submit(numbered(20));

    await damaging(faulty, damage, async () => {
      const [own] = await Promise.all([holder.finish(), ...others.map((host) => host.sync())]);
      // The result is neither lost nor taken back, so the host sends it again.
      expect(own).toMatchObject({ acknowledged: [], revoked: [] });
      for (const host of others) expect(host.held.map(({ bagId }) => bagId)).toEqual([sound]);
      await Promise.all(others.map((host) => host.finish()));
      expect((await world.status(sound)).tasks.done).toBe(4);
    });

    // Another process, or this one a little later, tries the bag again.
    const { now } = world;
    world.reset(world.backend.db, world.dataDir);
    world.now = now;
    expect((await holder.sync([result(kept)])).acknowledged).toEqual([kept.attemptId]);
    expect((await world.status(faulty)).tasks.done).toBe(1);
  });

  test("one host's report that cannot be stored shuts its bag for no other host", async () => {
    const { db } = world.backend;
    const bag = await world.submit(numbered(20));
    const [poisoner, ...others] = await hosts(4);
    for (const host of [poisoner, ...others]) await host.sync();
    await db.execute(sql`alter table reports add constraint picky check (output <> '"poison"')`);
    try {
      const poison = poisoner.finish((lease) => result(lease, 'poison'));
      await Promise.all([poison, ...others.map((host) => host.finish())]);
      for (const host of others) expect(host.held).not.toEqual([]);
      expect((await world.status(bag)).tasks.done).toBe(3);
    } finally {
      await db.execute(sql`alter table reports drop constraint picky`);
    }
  });

  test('a faulty bag keeps no other lease from running out', async () => {
    const faulty = await world.submit(numbered(1));
    const [first, second] = await hosts(2);
    await first.sync();
    const sound = await world.submit(numbered(1));
    await second.sync();
    await damaging(faulty, { files: sql`'['` }, () => world.pass(20_000));
    expect((await world.status(sound)).tasks).toMatchObject({ running: 0, waiting: 1 });
  });
});
