import fc from 'fast-check';
import { expect, test } from 'vitest';
import { onQuickerDatabase } from '../../testing/databases.ts';
import { result } from '../../testing/scripted-host.ts';
import { violations } from '../../testing/violations.ts';
import { numbered } from '../../testing/world.ts';
import { volunteersIn } from './testing/volunteers.ts';

onQuickerDatabase((world) => {
  const { ban, choose, codeOf, earn, enter, hosts, lieUnchecked, link, profile, setRecord, vote } =
    volunteersIn(world);
  const submit = (count: number) => world.submit(numbered(count), { verify: 'quorum:2' });

  test('linked devices share one profile, and their credit adds up', async () => {
    const [laptop, phone, tablet] = await hosts(3);
    await earn(laptop, 3);
    await earn(phone, 2);
    await earn(tablet, 1);
    await choose(laptop, { name: 'Laptop' });
    await choose(tablet, { name: 'Tablet', team: 'Owls' });
    await link(phone, tablet);
    await enter(tablet, ` ${(await codeOf(laptop)).toLowerCase().replace('-', ' ')} `);
    await earn(phone, 1);
    expect(await profile(phone)).toEqual(await profile(laptop));
    expect(await profile(tablet)).toMatchObject({
      name: 'Laptop',
      team: 'Owls',
      devices: 3,
      credit: 7,
      dailyCredit: expect.closeTo(Math.LN2),
    });
    expect((await world.call('/leaderboard')).owners).toHaveLength(1);
  });

  test('a volunteer reads what linking would rename, and chooses which name stays', async () => {
    const [laptop, phone] = await hosts(2);
    await choose(laptop, { name: 'Laptop', team: 'Owls' });
    await choose(phone, { name: 'Ada' });
    const code = await codeOf(laptop);
    const { token } = phone;
    expect(await world.call('/host/link-preview', { token, json: { code } })).toEqual({
      own: { name: 'Ada', team: 'Owls' },
      other: { name: 'Laptop', team: 'Owls' },
    });
    expect(await profile(phone)).toMatchObject({ team: null, devices: 1 });
    await world.call('/host/link', { token, json: { code, keep: 'own' } });
    expect(await profile(laptop)).toMatchObject({ name: 'Ada', team: 'Owls', devices: 2 });
  });

  test('previews and links share one limit on wrong codes', async () => {
    world.backend.limits.wrongLinkCodesPerHour = 1;
    const [host] = await hosts(1);
    const guess = { token: host.token, json: { code: 'AAAAA-AAAAA' } };
    await expect(world.call('/host/link-preview', guess)).rejects.toThrow(/^404/);
    await expect(world.call('/host/link', guess)).rejects.toThrow(/^429/);
  });

  test('a code works once, for ten minutes, until the next, and not for its own owner', async () => {
    const [host, second, third] = await hosts(3);
    const replaced = await codeOf(host);
    const old = await codeOf(host);
    await expect(enter(second, replaced)).rejects.toThrow(/^404/);
    await world.pass(600_000);
    await expect(enter(second, old)).rejects.toThrow(/^404/);

    const code = await codeOf(host);
    await expect(enter(host, code)).rejects.toThrow('409 That code is your own');
    const race = await Promise.allSettled([enter(second, code), enter(third, code)]);
    expect(race.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    expect((await profile(host)).devices).toBe(2);
  });

  test('wrong codes, new codes and linked devices are limited', async () => {
    Object.assign(world.backend.limits, {
      wrongLinkCodesPerHour: 3,
      profileChangesPerHour: 2,
      linkedDevices: 2,
    });
    const [host, second, third] = await hosts(3);
    await link(host, second);
    const code = await codeOf(host);
    await expect(codeOf(host)).rejects.toThrow(/^429.*profileChangesPerHour/);
    await expect(enter(third, code)).rejects.toThrow('linkedDevices (2)');
    for (const wrong of ['', 'AAAAA-AAAAA'])
      await expect(enter(third, wrong)).rejects.toThrow(/^404/);
    await expect(enter(third, code)).rejects.toThrow(/^429.*wrongLinkCodesPerHour/);
  });

  test.each(['voted', 'holding'])(
    'two devices that link while one has %s cast one vote',
    async (state) => {
      const bag = await submit(1);
      const [laptop, phone, stranger] = await hosts(3);
      await laptop.sync();
      await phone.sync();
      expect(phone.indexes).toEqual([0]);
      if (state === 'voted') await phone.finish();
      await link(laptop, phone);
      await laptop.finish();
      await phone.finish();
      expect((await world.status(bag)).state).toBe('running');

      await vote(stranger);
      expect((await world.status(bag)).state).toBe('done');
      expect((await profile(phone)).credit).toBe(1);
    },
  );

  test('a task that two devices settled before they linked stays done', async () => {
    const bag = await submit(1);
    const [laptop, phone] = await hosts(2);
    await vote(laptop);
    await vote(phone);
    expect(await link(laptop, phone)).toMatchObject({ credit: 2 });
    expect(await world.results(bag)).toMatchObject([{ output: 0 }]);
    await world.call(`/bags/${bag}`, { method: 'DELETE' });
    expect((await profile(phone)).credit).toBe(2);
  });

  test.each([false, true])('a record is not shed, whoever gave the code (%s)', async (reversed) => {
    const [liar, proven] = await hosts(2);
    await setRecord(liar, { strikes: 2, passes: 1 });
    const bag = await lieUnchecked(proven);
    await (reversed ? link(liar, proven) : link(proven, liar));
    expect((await proven.status()).owner).toMatchObject({
      standing: 'caught',
      strikes: 2,
      passes: 1,
      credit: 0,
    });
    expect((await world.status(bag)).tasks.done).toBe(0);
  });

  test('a lie told before linking is held against the joined owner, and recalls its results', async () => {
    const [fresh, liar, ...honest] = await hosts(4);
    const bag = await lieUnchecked(liar);
    await link(fresh, liar);
    expect((await fresh.status()).owner).toMatchObject({ standing: 'new', credit: 3 });
    await fresh.sync();
    await fresh.finish((lease) => result(lease, -1));
    await fresh.stop();
    for (let round = 0; round < 99 && (await world.status(bag)).state !== 'done'; round++) {
      for (const host of honest) await host.finish();
    }
    expect((await world.results(bag)).map(({ output }) => output)).toEqual(
      numbered(40).map(({ n }) => 2 * n),
    );
    expect((await profile(fresh)).credit).toBe(0);
  });

  test('a banned owner can neither give a code nor take one', async () => {
    const [banned, clean] = await hosts(2);
    const earlier = await codeOf(banned);
    await ban(banned);
    await expect(codeOf(banned)).rejects.toThrow(/^403/);
    await expect(enter(clean, earlier)).rejects.toThrow(/^403/);
    await expect(link(clean, banned)).rejects.toThrow(/^403/);
    expect(await profile(clean)).toMatchObject({ banned: false, devices: 1 });
  });

  test('the invariants hold through any order of links, bans, hand-overs and votes', async () => {
    const acts = ['vote', 'vote', 'vote', 'lie', 'take', 'leave', 'leave', 'link', 'ban'] as const;
    const step = fc.tuple(fc.constantFrom(...acts), fc.nat(7), fc.nat(7));
    await submit(12);
    const all = await hosts(8);
    for (const [i, [act, a, b]] of fc.sample(step, { seed: 7, numRuns: 100 }).entries()) {
      const host = all[a];
      if (act === 'ban') for (const banned of [true, false]) await ban(host, banned);
      else if (act === 'link')
        await link(host, all[b]).catch((e) => expect(e.message).toMatch(/^409/));
      else await host.sync();
      if (act === 'vote' || act === 'lie')
        await host.finish((lease) => result(lease, act === 'lie' ? -i : undefined));
      if (act === 'leave') {
        for (const lease of host.held) await host.save(lease, i + 1);
        await host.stop();
      }
      await world.pass(100);
      if (act === 'link' || act === 'ban') expect(await violations(world.backend)).toEqual([]);
    }
    const ids = await Promise.all(all.map(async (host) => (await profile(host)).id));
    expect(new Set(ids).size).toBeLessThan(6);
    const { tasks, recalled } = await world.status(1);
    expect(tasks.done + recalled).toBeGreaterThan(0);
  });
});
