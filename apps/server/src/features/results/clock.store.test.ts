import { eq } from 'drizzle-orm';
import { v7 as uuidv7 } from 'uuid';
import { expect, test } from 'vitest';
import { attempts } from '../../store/schema/schema.ts';
import { onBothDatabases } from '../../testing/databases.ts';
import { result } from '../../testing/scripted-host.ts';
import { numbered } from '../../testing/world.ts';

const STEP_MS = 120_000;

onBothDatabases((world) => {
  async function finished(count) {
    const bag = await world.submit(numbered(count));
    const host = await world.host({ cores: count });
    await host.sync();
    await host.finish();
    return bag;
  }

  test('every row is exported after the clock has stepped back', async () => {
    const bag = await finished(3);
    world.now -= STEP_MS;
    for (const query of ['', 'settled=true', 'provenance=true'])
      expect((await world.results(bag, query)).map(({ output }) => output)).toEqual([0, 2, 4]);
    const csv = await world.request(`/bags/${bag}/results?format=csv`);
    expect(await csv.text()).toBe('index,n,output\n0,0,0\n1,1,2\n2,2,4\n');
  });

  test('attempts keep their order when the first was leased by a clock that ran ahead', async () => {
    const bag = await world.submit(numbered(1));
    const hosts = [await world.host(), await world.host(), await world.host()];
    for (const host of hosts) {
      const [{ attemptId }] = (await host.sync()).leases;
      await host.stop();
      if (host !== hosts[0]) continue;
      const id = uuidv7({ msecs: Date.now() + STEP_MS });
      await world.backend.db.update(attempts).set({ id }).where(eq(attempts.id, attemptId));
    }
    expect((await world.story(bag, 0)).attempts).toMatchObject(
      ['first', 'again', 'again'].map((role, at) => ({ role, hostId: hosts[at].id })),
    );
  });

  test('an answer is judged by its first result though the clock stepped back before its second', async () => {
    const bag = await world.submit(numbered(1), { verify: 'quorum:3', tolerance: 0.1 });
    for (const output of [100, 109, 118]) {
      const host = await world.host();
      await host.sync();
      await host.finish((lease) => result(lease, output));
      world.now -= STEP_MS;
    }
    expect((await world.story(bag, 0)).attempts.map(({ answer }) => answer)).toEqual([0, 0, 1]);
  });
});
