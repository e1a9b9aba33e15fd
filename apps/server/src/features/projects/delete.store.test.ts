import { expect, test } from 'vitest';
import { onBothDatabases } from '../../testing/databases.ts';
import { numbered } from '../../testing/world.ts';
import { enrol, invite } from '../accounts/testing/people.ts';
import { volunteersIn } from '../volunteers/testing/volunteers.ts';

onBothDatabases((world) => {
  const remove = (path: string, by = {}) => world.call(path, { method: 'DELETE', ...by });
  const slugs = async () => (await world.call('/projects')).map(({ slug }) => slug);

  test('a project goes with all that is its own, and only with the bags that were agreed', async () => {
    await world.call('/projects', { json: { slug: 'old' } });
    const { token } = await enrol(world, 'ada', 'old', 'owner');
    const code = await invite(world, 'bob@example.org', 'old');
    const host = await world.host();
    await world.call('/projects/old/hosts/1/trust', { method: 'PUT', json: { trusted: true } });
    await world.submit(numbered(2), { project: 'old' });
    for (await host.sync(); host.held.length > 0; ) await host.finish();
    await remove(`/bags/${await world.submit(numbered(1), { project: 'old' })}`);
    const running = await world.submit(numbered(1), { project: 'old' });
    const kept = await world.submit(numbered(1));

    await expect(remove('/projects/old?bags=3', { token })).rejects.toThrow('1 running bag');
    await world.act(running, 'pause');
    expect(await world.call('/projects/old/contents', { token })).toEqual({
      bags: 3,
      results: 2,
      members: 1,
      isFirst: false,
      obstacle: null,
    });
    for (const query of ['', '?bags=2']) {
      await expect(remove(`/projects/old${query}`, { token })).rejects.toThrow(
        /^409 .* has 3 bags/,
      );
    }
    expect(await world.results(1)).toHaveLength(2);

    await remove('/projects/old?bags=3', { token });
    expect(await slugs()).toEqual(['main']);
    expect(await world.call('/bags')).toMatchObject([{ id: kept }]);
    expect(await world.call('/deleted-bags')).toEqual([]);
    expect(await world.call('/accounts')).toMatchObject([{ name: 'ada', projects: [] }]);
    await expect(world.call('/account-links/read', { json: { code } })).rejects.toThrow(/^404/);
    expect(await volunteersIn(world).profile(host)).toMatchObject({ credit: 2 });
    await host.sync();
    expect(host.held).toHaveLength(1);
  });

  test('the front page passes to the next project, and the last one stays', async () => {
    await expect(remove('/projects/main')).rejects.toThrow('only project');
    await world.call('/projects', { json: { slug: 'next' } });
    expect(await world.call('/projects/main/contents')).toMatchObject({ isFirst: true });
    await remove('/projects/main');
    expect(await world.call('/project')).toMatchObject({ slug: 'next' });
    expect(await slugs()).toEqual(['next']);
  });
});
