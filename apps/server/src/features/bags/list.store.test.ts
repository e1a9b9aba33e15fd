import { sql } from 'drizzle-orm';
import { expect, test, vi } from 'vitest';
import { onBothDatabases } from '../../testing/databases.ts';
import { numbered } from '../../testing/world.ts';

onBothDatabases((world) => {
  const ids = async (query: string) => (await world.call(`/bags?${query}`)).map(({ id }) => id);

  /** One bag of each kind whose status needs more than its row, each with a task under way. */
  async function addBusyBags() {
    const kinds = [{ verify: 'quorum:2' }, { budget: 5 }, { deadline: 3600 }];
    for (const settings of kinds) await world.submit(numbered(2), settings);
    const host = await world.host({ cores: 6 });
    await host.sync();
    await host.finish();
  }

  async function queriesOfList(): Promise<string[]> {
    const prepared = vi.spyOn(world.backend.db._.session, 'prepareQuery');
    const transactions = vi.spyOn(world.backend.db, 'transaction');
    await world.call('/bags');
    const queries = prepared.mock.calls.map(([query]) => query.sql);
    expect(transactions).not.toHaveBeenCalled();
    vi.restoreAllMocks();
    return queries;
  }

  test('pages reach every bag once, and a request with no limit lists them all', async () => {
    await world.call('/projects', { json: { slug: 'other' } });
    for (const project of ['main', 'other', 'main', 'main', 'other'])
      await world.submit(numbered(1), { project });
    expect(await ids('')).toEqual([5, 4, 3, 2, 1]);
    expect(await ids('limit=2')).toEqual([5, 4]);
    await world.submit(numbered(1));
    expect(await ids('limit=2&before=4')).toEqual([3, 2]);
    expect(await ids('limit=2&before=2')).toEqual([1]);
    expect(await ids('project=other')).toEqual([5, 2]);
    await expect(ids('limit=0')).rejects.toThrow(/^400/);
  });

  test('more bags take no more queries, and every query only reads', async () => {
    await addBusyBags();
    await addBusyBags();
    const few = await queriesOfList();
    for (let round = 0; round < 4; round++) await addBusyBags();
    const many = await queriesOfList();
    expect(few.length).toBeGreaterThan(0);
    expect(many.length).toBe(few.length);
    expect(many.filter((query) => !/^select/.test(query) || /for update/.test(query))).toEqual([]);
  });

  test('a bag has the same status in the list as by itself', async () => {
    await addBusyBags();
    await addBusyBags();
    const listed = await world.call('/bags');
    expect(listed).toHaveLength(6);
    for (const status of listed) expect(status).toEqual(await world.status(status.id));
  });

  test.each([
    ['bags', 'id', 'requires', /damaged, in: requires/],
    ['tasks', 'bag_id', 'files', /in its log/],
  ])('damage to one row of %s leaves the other bags whole', async (table, key, column, told) => {
    for (let made = 0; made < 4; made++) await world.submit(numbered(3), { verify: 'quorum:2' });
    vi.spyOn(world.backend.log, 'error').mockImplementation(() => {});
    const write = (value: string) =>
      world.backend.db.execute(
        sql.raw(`update ${table} set ${column} = ${value} where ${key} = 2`),
      );
    await write(`'{'`);
    const listed = await world.call('/bags');
    const alone = await world.status(2);
    await write(table === 'bags' ? '(select requires from bags where id = 1)' : 'null');

    expect(listed.map(({ notices }) => notices.map(({ kind }) => kind))).toEqual([
      ['no-hosts'],
      ['no-hosts'],
      ['status-unknown'],
      ['no-hosts'],
    ]);
    expect(listed[2]).toMatchObject({ id: 2, state: 'running', tasks: { total: 3, waiting: 3 } });
    expect(listed[2].notices[0].message).toMatch(told);
    expect(alone).toEqual(listed[2]);
  });
});
