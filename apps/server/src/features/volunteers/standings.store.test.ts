import { range } from 'd3-array';
import { eq } from 'drizzle-orm';
import { expect, test, vi } from 'vitest';
import { owners, profiles } from '../../store/schema/schema.ts';
import { onBothDatabases } from '../../testing/databases.ts';
import { addOwners } from './add.ts';
import { OWNERS_PER_PAGE } from './boards.ts';
import { volunteersIn } from './testing/volunteers.ts';

const CROWD = 2 * OWNERS_PER_PAGE + 500;

onBothDatabases((world) => {
  const { choose, earn, forget, hosts } = volunteersIn(world);
  const board = () => world.call('/leaderboard?by=credit', { token: null });
  const leader = async () => (await board()).owners[0].name;

  async function addNamedCrowd() {
    const { db } = world.backend;
    const ids = await addOwners(db, world.now, CROWD);
    const team = { team: 'All', teamKey: 'all' };
    await db.insert(profiles).values(ids.map((ownerId) => ({ ownerId, name: 'Anon', ...team })));
  }

  test('a crowd is ranked whole, and its new names cause no new reading', async () => {
    await addNamedCrowd();
    const [star, idler] = await hosts(2);
    await earn(star, 2);
    expect((await board()).teams).toMatchObject([{ name: 'All', members: CROWD }]);

    const prepared = vi.spyOn(world.backend.db._.session, 'prepareQuery');
    expect((await choose(star, { name: 'Star' })).places).toEqual({ credit: 1, dailyCredit: 1 });
    expect((await choose(idler, { name: 'Idler' })).places?.credit).toBe(CROWD + 1);
    const limits = () => prepared.mock.calls.filter(([q]) => q.params.includes(OWNERS_PER_PAGE));
    expect(await leader()).toBe('Anon');
    expect(limits()).toHaveLength(0);

    await world.pass(6_000);
    const leaders = await Promise.all(range(5).map(leader));
    expect(new Set(leaders)).toEqual(new Set(['Star']));
    expect(limits()).toHaveLength(3);
    prepared.mockRestore();
  });

  test('in a crowd, a name that is changed, forgotten or banned is gone at once', async () => {
    await addNamedCrowd();
    const [first, second] = await hosts(2);
    await earn(first, 3);
    await earn(second, 2);
    await choose(first, { name: 'First', team: 'Pair' });
    const { id } = await choose(second, { name: 'Second' });
    await world.pass(6_000);
    expect(await leader()).toBe('First');

    await choose(first, { team: null });
    expect((await board()).teams).toMatchObject([{ name: 'All' }]);
    await choose(first, { name: 'Renamed, "{x}"' });
    expect(await leader()).toBe('Renamed, "{x}"');
    await forget(first);
    expect(await leader()).toBe('Second');
    // As another process would, which cannot tell this one.
    await world.backend.db.update(owners).set({ banned: true }).where(eq(owners.id, id));
    expect(await leader()).toBe('Anon');
  });
});
