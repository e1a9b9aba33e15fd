import { expect, test } from 'vitest';
import { hashOf } from '../../platform/secrets.ts';
import { hosts } from '../../store/schema/schema.ts';
import { onBothDatabases } from '../../testing/databases.ts';
import { ScriptedHost } from '../../testing/scripted-host.ts';
import { numbered } from '../../testing/world.ts';
import { forgetHost, forgetTransientHosts } from './forget.ts';
import { volunteersIn } from './testing/volunteers.ts';

const HOUR_MS = 3_600_000;

onBothDatabases((world) => {
  const { choose, forget } = volunteersIn(world);
  const board = () => world.call('/leaderboard', { token: null });

  test.for(['name', 'team'])(
    'a %s leaves the leaderboard at once, whichever process forgot it',
    async (what) => {
      const host = await world.host();
      await choose(host, { [what]: 'Secret' });
      expect(JSON.stringify(await board())).toContain('Secret');
      await forgetHost(world.backend, host.id);
      expect(await board()).toEqual({ owners: [], teams: [] });
    },
  );

  test('a process that still knows a forgotten host writes nothing back for it', async () => {
    await world.submit(numbered(1));
    const host = await world.host({ headers: { 'x-forwarded-for': '192.0.2.1' } });
    await host.sync();
    await forget(host);
    world.backend.recentHosts.set(hashOf(host.token), host.id, { ttl: 600_000 });
    host.held = [];
    expect((await host.sync()).leases).toEqual([]);
    await expect(choose(host, { name: 'Back' })).rejects.toThrow(/^401 .*deleted/);
    expect(await world.backend.db.select().from(hosts)).toMatchObject([{ network: '' }]);
  });

  test('a host that cannot keep its token is forgotten within a day, and its results stay', async () => {
    const headers = { 'user-agent': 'Mozilla/5.0 Firefox/140.0' };
    const register = async () =>
      new ScriptedHost(
        world,
        await world.call('/hosts?transient=true', { method: 'POST', token: null, headers }),
      );
    const [gone, napping, lasting] = [await register(), await register(), await world.host()];
    const bag = await world.submit(numbered(1));
    await gone.sync();
    await gone.finish();
    await world.pass(12 * HOUR_MS);
    await napping.sync();
    await world.pass(11 * HOUR_MS);
    await forgetTransientHosts(world.backend);

    await expect(gone.sync()).rejects.toThrow(/^401/);
    expect(await gone.status()).toMatchObject({ label: 'A forgotten browser' });
    for (const host of [napping, lasting]) await host.sync();
    expect(await world.results(bag)).toHaveLength(1);
  });
});
