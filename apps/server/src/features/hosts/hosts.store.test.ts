import { expect, test } from 'vitest';
import { onBothDatabases } from '../../testing/databases.ts';
import { error, type ScriptedHost } from '../../testing/scripted-host.ts';
import { numbered } from '../../testing/world.ts';
import { enrol } from '../accounts/testing/people.ts';
import { volunteersIn } from '../volunteers/testing/volunteers.ts';

onBothDatabases((world) => {
  const { ban, choose, earn, hosts, lieUnchecked, link, setRecord, vote } = volunteersIn(world);
  const ids = async (query: string, by = {}) =>
    (await world.call(`/hosts?${query}`, by)).map(({ id }) => id);
  const trust = (path: string, trusted: boolean, by = {}) =>
    world.call(`${path}/trust`, { method: 'PUT', json: { trusted }, ...by });

  async function settlesAlone(host: ScriptedHost, project = 'main') {
    const id = await world.submit(numbered(1), { project, verify: 'adaptive' });
    await vote(host);
    const { state } = await world.act(id, 'cancel');
    return state === 'done';
  }

  test('hosts are sorted, filtered, searched and paged, and show their penalties', async () => {
    const [slow, fast, failing] = await hosts(3);
    slow.benchmark = 0.5;
    fast.benchmark = 4;
    await earn(slow, 2);
    await earn(fast, 1);
    await choose(fast, { name: '100% Fast' });
    await setRecord(slow, { strikes: 1 });
    await world.submit(numbered(1));
    await failing.sync();
    await failing.finish(error);

    expect(await ids('sort=speed')).toEqual([2, 3, 1]);
    expect(await ids('sort=credit&order=asc&offset=1&limit=1')).toEqual([2]);
    expect(await ids('show=present')).toEqual([3]);
    expect(await ids('show=caught')).toEqual([1]);
    expect(await ids('search=%25+fAST')).toEqual([2]);
    expect(await ids('search=3')).toEqual([3]);
    expect(await ids('id=2')).toEqual([2]);
    expect(await ids('search=_')).toEqual([]);
    await expect(ids('search=%00')).rejects.toThrow(/^400 search/);
    expect(await world.call('/hosts/count?show=named')).toEqual({
      total: 3,
      matching: 1,
      present: 1,
      cores: 1,
    });
    expect((await failing.status()).penalties).toEqual({ delay: 0, failure: 1 });
  });

  test('trust is granted to one host, outlasts its syncs, and can be withdrawn', async () => {
    const [host, linked] = await hosts(2);
    await link(host, linked);
    await trust('/hosts/1', true);
    expect(await ids('show=trusted')).toEqual([1]);
    expect([await settlesAlone(host), await settlesAlone(linked)]).toEqual([true, false]);
    await trust('/hosts/1', false);
    expect(await settlesAlone(host)).toBe(false);
    await expect(trust('/hosts/9', true)).rejects.toThrow('404 There is no host 9.');
  });

  test("a project's owner grants trust in that project alone, and others do not see it", async () => {
    await world.call('/projects', { json: { slug: 'own' } });
    const { token } = await enrol(world, 'ada', 'own', 'owner');
    const outsider = { token: (await enrol(world, 'bob', 'main', 'owner')).token };
    const [host] = await hosts(1);
    await trust('/projects/own/hosts/1', true, { token });
    expect([await settlesAlone(host, 'own'), await settlesAlone(host)]).toEqual([true, false]);
    expect([await ids('show=trusted', { token }), await ids('show=trusted', outsider)]).toEqual([
      [1],
      [],
    ]);
    expect(await world.call('/hosts', outsider)).toMatchObject([{ trustedIn: [], vouchedIn: [] }]);
    await trust('/projects/own/hosts/1', false, { token });
    expect(await settlesAlone(host, 'own')).toBe(false);
  });

  test('a ban recalls unchecked results and stops every linked host, until it is lifted', async () => {
    const [liar, linked] = await hosts(2);
    const bag = await lieUnchecked(liar);
    await link(linked, liar);
    await linked.sync();
    await ban(liar);
    await expect(linked.finish()).rejects.toThrow(/^403.*banned/);
    expect((await world.status(bag)).tasks).toMatchObject({ done: 0, running: 0 });
    expect(await linked.status()).toMatchObject({
      present: false,
      results: 0,
      owner: { standing: 'banned', credit: 0 },
    });

    await ban(liar, false);
    await linked.finish();
    expect(await linked.status()).toMatchObject({ present: true, results: 0 });
    expect(linked.held).not.toEqual([]);
  });

  test("a banned owner's vote does not count", async () => {
    const bag = await world.submit(numbered(1), { verify: 'quorum:2' });
    const [banned, accomplice, ...honest] = await hosts(4);
    await vote(banned, 666);
    await ban(banned);
    await vote(accomplice, 666);
    for (const host of honest) await vote(host);
    expect(await world.results(bag)).toMatchObject([{ output: 0 }]);
  });

  test("a banned owner's checkpoint is dropped, with the work built on it", async () => {
    await world.submit(numbered(1));
    const [banned, heir] = await hosts(2);
    await banned.sync();
    await banned.save(banned.held[0], 5);
    await banned.stop();
    await heir.sync();
    expect(heir.held[0].checkpoint).toEqual({ step: 5 });
    await ban(banned);
    await heir.finish();
    expect(await world.results(1)).toEqual([]);
    expect(heir.held.map(({ checkpoint }) => checkpoint)).toEqual([undefined]);
  });
});
