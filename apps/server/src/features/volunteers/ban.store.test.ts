import { describeBan } from '@tabgrid/core';
import { expect, test } from 'vitest';
import { onBothDatabases } from '../../testing/databases.ts';
import type { ScriptedHost } from '../../testing/scripted-host.ts';
import { numbered } from '../../testing/world.ts';
import { enrol } from '../accounts/testing/people.ts';
import { volunteersIn } from './testing/volunteers.ts';

onBothDatabases((world) => {
  const { ban, earn, hosts, lieUnchecked, link, profile, vote } = volunteersIn(world);
  const effectOn = async (host) => world.call(`/owners/${(await profile(host)).id}/ban`);
  const recallOf = async (bag: number) =>
    (await world.status(bag)).notices.find(({ kind }) => kind === 'recalled')?.message;
  const trust = (path: string) =>
    world.call(`${path}/trust`, { method: 'PUT', json: { trusted: true } });

  async function finishAll(host: ScriptedHost) {
    for (await host.sync(); host.held.length > 0; ) await host.finish();
    await host.stop();
  }

  test('a ban foretells by bag the rows that it recalls and those that it leaves, and blames nobody', async () => {
    const [honest, other] = await hosts(2);
    await earn(honest, 3);
    expect(describeBan(await effectOn(honest))).toContain('No accepted row will run again.');
    const checked = await world.submit(numbered(2), { name: 'Checked', verify: 'quorum:2' });
    for (const host of [honest, other]) await finishAll(host);

    const effect = await effectOn(honest);
    expect(effect.bags).toMatchObject([
      { id: checked, name: 'Checked', rows: 2, verified: true },
      { id: 1, rows: 3, verified: false },
    ]);
    expect(describeBan(effect).join('\n')).toMatch(
      /Up to 2 rows will run again.*\n• Bag 2, Checked: 2 rows\nThe ban leaves 3 rows.*\n• Bag 1,/,
    );
    await ban(honest);
    expect(await world.status(checked)).toMatchObject({ recalled: 2, state: 'running' });
    expect(await world.status(1)).toMatchObject({ recalled: 0, state: 'done' });
    expect(await recallOf(checked)).toMatch(/^The administrator banned a volunteer, so/);
    expect((await honest.status()).owner).toMatchObject({ standing: 'banned', strikes: 0 });
  });

  test('a recall after a lost vote speaks of no ban', async () => {
    const [liar, trusted] = await hosts(2);
    const bag = await lieUnchecked(liar);
    await world.act(bag, 'pause');
    await trust(`/hosts/${trusted.id}`);
    await world.submit(numbered(1), { verify: 'quorum:2' });
    await vote(liar, -1);
    await finishAll(trusted);
    expect(await recallOf(bag)).toMatch(/^A volunteer gave a result that lost a vote, so/);
  });

  test('a ban ends all trust in a host, which gets none until the ban is lifted', async () => {
    const [host] = await hosts(1);
    const paths = [`/hosts/${host.id}`, `/projects/main/hosts/${host.id}`];
    for (const path of paths) await trust(path);
    await ban(host);
    for (const path of paths) await expect(trust(path)).rejects.toThrow(/^409 Host 1 is banned/);
    await ban(host, false);
    const untrusted = { trusted: false, vouched: false, trustedIn: [], vouchedIn: [] };
    expect(await host.status()).toMatchObject(untrusted);
    await trust(paths[0]);
    expect(await host.status()).toMatchObject({ trusted: true });
  });

  test.each(['accepted', 'disputed'])(
    "a banned host's %s result is no trusted run, so one that differs blames no app",
    async (stage) => {
      const [stranger, broken, sound] = await hosts(3);
      for (const { id } of [broken, sound]) await trust(`/hosts/${id}`);
      const bag = await world.submit(numbered(1), { verify: 'quorum:2' });
      if (stage === 'disputed') await vote(stranger, 0);
      await vote(broken, -1);
      expect((await world.status(bag)).tasks.done).toBe(stage === 'accepted' ? 1 : 0);
      await ban(broken);
      await finishAll(sound);
      expect(await world.results(bag)).toMatchObject([{ output: 0 }]);
      const { notices } = await world.status(bag);
      expect(notices.map(({ kind }) => kind)).not.toContain('unrepeatable');
    },
  );

  test('"Host 3" finds that host alone, and its wrong results are listed within a project', async () => {
    const [trusted, phone, liar] = await hosts(3);
    await link(liar, phone);
    await trust(`/hosts/${trusted.id}`);
    await world.call('/projects', { json: { slug: 'other' } });
    const bagId = await world.submit(numbered(1), { name: 'Checked', verify: 'quorum:2' });
    await vote(liar, -1);
    await finishAll(trusted);

    const found = async (search: string) =>
      (await world.call(`/hosts?${new URLSearchParams({ search })}`)).map(({ id }) => id).sort();
    expect(await found('Host 3')).toEqual([3]);
    expect(await found('host #30')).toEqual([]);
    expect(await found(`Owner ${(await profile(liar)).id}`)).toEqual([2, 3]);
    const { token } = await enrol(world, 'vera', 'other', 'viewer');
    expect(await world.call('/projects/other/hosts/3/wrong-results', { token })).toEqual([]);
    for (const { id } of [liar, phone]) {
      expect(await world.call(`/projects/main/hosts/${id}/wrong-results`)).toMatchObject([
        { bagId, bagName: 'Checked', index: 0, hostId: 3 },
      ]);
    }
    expect(await world.call('/projects/main/hosts/1/wrong-results')).toEqual([]);
  });
});
