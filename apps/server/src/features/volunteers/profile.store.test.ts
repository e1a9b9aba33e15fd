import { expect, test } from 'vitest';
import * as schema from '../../store/schema/schema.ts';
import { onBothDatabases } from '../../testing/databases.ts';
import { numbered } from '../../testing/world.ts';
import { FRESH_MS } from './standings.ts';
import { volunteersIn } from './testing/volunteers.ts';

const inTags = (text: string) =>
  [...text].map((letter) => String.fromCodePoint(0xe0000 + letter.charCodeAt(0))).join('');
const SCOTLAND = `🏴${inTags('gbsct\x7f')}`;
const WEEK_MS = 7 * 86_400_000;

onBothDatabases((world) => {
  const { ban, choose, codeOf, earn, enter, forget, hosts, link, profile, setRecord, vote } =
    volunteersIn(world);
  const board = (query = '') => world.call(`/leaderboard?${query}`, { token: null });
  const names = async (query = '') => (await board(query)).owners.map(({ name }) => name);

  test('leaderboards rank those who chose a name, by total or by recent credit', async () => {
    const [veteran, newcomer, nameless] = await hosts(3);
    await earn(veteran, 8);
    await world.pass(2 * WEEK_MS);
    await earn(newcomer, 3);
    await earn(nameless, 9);
    await choose(veteran, { name: 'Veteran', team: 'Night Owls' });
    await choose(newcomer, { name: 'Newcomer', team: 'Larks' });
    expect(await choose(nameless, { team: ' night  OWLS ' })).toMatchObject({
      team: 'Night Owls',
      places: null,
    });

    expect(await names()).toEqual(['Newcomer', 'Veteran']);
    expect(await names('by=credit&limit=1')).toEqual(['Veteran']);
    expect((await profile(veteran)).places).toEqual({ credit: 1, dailyCredit: 2 });
    expect((await board()).teams).toEqual([
      {
        name: 'Night Owls',
        members: 2,
        credit: 17,
        dailyCredit: expect.closeTo((11 * Math.LN2) / 7),
      },
      { name: 'Larks', members: 1, credit: 3, dailyCredit: expect.closeTo((3 * Math.LN2) / 7) },
    ]);

    await earn(veteran, 2);
    await world.pass(FRESH_MS);
    expect(await names()).toEqual(['Veteran', 'Newcomer']);
    await ban(veteran);
    expect(await choose(newcomer, { team: null })).toMatchObject({ name: 'Newcomer', team: null });
    expect(await board()).toMatchObject({ owners: [{ name: 'Newcomer' }], teams: [{ credit: 9 }] });
  });

  test('a member learns the place of a team that is outside the top ten', async () => {
    const all = await hosts(12);
    for (const [at, host] of all.entries()) {
      const credit = 100 - at;
      await setRecord(host, {
        credit,
        pastCredit: credit,
        recentCredit: at + 1,
        recentAt: world.now,
      });
      await choose(host, { team: `Team ${at}` });
    }
    expect((await profile(all[11])).rankedTeam).toMatchObject({
      name: 'Team 11',
      members: 1,
      credit: 89,
      places: { credit: 12, dailyCredit: 1 },
    });
    expect((await choose(all[11], { team: null })).rankedTeam).toBeNull();
  });

  test('a name stays as it was written, and one that cannot be shown is refused', async () => {
    const [host] = await hosts(1);
    for (const name of [
      '<img src=x onerror=alert(1)>',
      '=SUM(A1)',
      "'; drop table owners; --",
      'null',
      '👩‍🔬',
      '🇧🇷',
      '🏳️‍🌈',
      `Alba ${SCOTLAND}`,
      `The ${SCOTLAND.repeat(3)} team`,
      'مریم',
    ]) {
      await choose(host, { name, team: name });
      expect(await board()).toMatchObject({ owners: [{ name, team: name }], teams: [{ name }] });
    }
    for (const name of ['', '  ', 'a\0b', '\ud800', 'a\u202eb', '\u3164', 'x'.repeat(41), 7]) {
      await expect(choose(host, { name }), `${name}`).rejects.toThrow(/^400 name: /);
    }
    for (const name of [
      `a${inTags('gbsct\x7f')}`,
      `🏴${inTags('ahiddenmessage\x7f')}`,
      `${SCOTLAND}\u2067`,
      '\u200d',
      SCOTLAND.repeat(15),
    ]) {
      await expect(choose(host, { name }), name).rejects.toThrow(/^400 name/);
    }
    expect((await choose(host, {})).name).toBe('مریم');
  });

  test('the administrator removes a name or a team, and no credit', async () => {
    const [rude, mate] = await hosts(2);
    await earn(rude, 1);
    await choose(rude, { name: 'Rude', team: '../Rude & co?' });
    await choose(mate, { name: 'Mate', team: '../rude & CO?' });
    const remove = (path: string) => world.call(path, { method: 'DELETE' });
    expect(await remove(`/owners/${rude.id}/name`)).toEqual({ removed: 1 });
    expect(await remove(`/teams?name=${encodeURIComponent('../Rude & co?')}`)).toEqual({
      removed: 2,
    });
    expect(await board()).toMatchObject({ owners: [{ name: 'Mate', team: null }], teams: [] });
    expect(await profile(rude)).toMatchObject({ name: null, team: null, credit: 1 });
    await expect(remove('/owners/99/name')).rejects.toThrow('404 There is no owner 99.');
  });

  test('deleting data forgets the identity, frees the task and loses no result, and the name and team go with the last device', async () => {
    const bag = await world.submit(numbered(2), { verify: 'quorum:2' });
    const host = await world.host({ headers: { 'user-agent': 'Mozilla/5.0 Firefox/140.0' } });
    const [other, phone, tablet] = await hosts(3);
    await link(host, tablet);
    await choose(host, { name: 'Secret name', team: 'Secret team' });
    const code = await codeOf(host);
    await vote(host);
    await vote(other);
    const accepted = await world.results(bag);
    expect([accepted.length, host.held.length]).toEqual([1, 1]);

    await forget(host);
    await expect(host.sync()).rejects.toThrow(/^401/);
    await expect(enter(other, code)).rejects.toThrow(/^404/);
    expect(await profile(tablet)).toMatchObject({
      name: 'Secret name',
      team: 'Secret team',
      devices: 1,
      credit: 1,
    });
    await forget(tablet);
    expect(await board()).toEqual({ owners: [], teams: [] });
    for (const table of [schema.profiles, schema.hosts]) {
      expect(JSON.stringify(await world.backend.db.select().from(table))).not.toMatch(
        /secret|firefox/i,
      );
    }
    expect(await world.results(bag)).toEqual(accepted);
    await other.finish();
    await vote(phone);
    expect((await world.status(bag)).state).toBe('done');
  });

  test('a banned volunteer can delete its data, and its other devices stay banned', async () => {
    const [host, phone] = await hosts(2);
    await link(host, phone);
    await ban(host);
    await host.stop();
    await forget(host);
    await expect(phone.sync()).rejects.toThrow(/^403/);
  });
});
