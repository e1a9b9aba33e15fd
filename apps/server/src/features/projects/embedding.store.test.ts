import { expect, test } from 'vitest';
import { onBothDatabases } from '../../testing/databases.ts';
import { enrol } from '../accounts/testing/people.ts';

onBothDatabases((world) => {
  const list = (embedSites, by = {}) =>
    world.call('/projects/main', { method: 'PATCH', json: { embedSites }, ...by });
  const framers = async (path) => {
    const reply = await world.app.request(path);
    expect(await reply.text()).toContain('<html');
    return reply.headers.get('content-security-policy').split('frame-ancestors ')[1];
  };

  test('only the sites that a project lists may frame its embed, and at first none may', async () => {
    expect(await framers('/embed')).toBe("'none'");
    expect(await world.call('/project')).toMatchObject({ embedSites: [], hasEmbeds: false });
    const embedSites = ['http://localhost:3000'];
    await world.call('/projects', { json: { slug: 'other', embedSites } });
    expect(await world.call('/project')).toMatchObject({ embedSites: [], hasEmbeds: true });
    await list([' HTTPS://Lab.example.org/ ', 'https://news.example.org']);

    const main = 'https://lab.example.org https://news.example.org';
    for (const [path, allowed] of [
      ['/embed', main],
      ['/embed?project=', main],
      ['/embed?project=main', main],
      ['/embed?project=other', embedSites[0]],
      ['/embed?%70roject=main&project=other', main],
      ['/embed?project=absent', "'none'"],
      ['/embed?project=%00', "'none'"],
      ['/p/main', "'none'"],
    ]) {
      expect(await framers(path), path).toBe(allowed);
    }
    await list([]);
    expect(await framers('/embed')).toBe("'none'");
  });

  test('only an owner lists sites, and each is one exact origin', async () => {
    const sites = ['https://lab.example.org'];
    const owner = await enrol(world, 'ada', 'main', 'owner');
    const member = await enrol(world, 'max', 'main', 'member');
    await expect(list(sites, member.browser)).rejects.toThrow(/^403/);
    await list(sites, owner.browser);
    for (const site of [
      '*',
      'https:',
      'lab.example.org',
      'https://*.example.org',
      'https://lab.example.org/page',
      'https://lab.example.org *',
      'https://lab.example.org;script-src',
      'https://a.example.org\nhttps://b.example.org',
    ]) {
      await expect(list([site]), site).rejects.toThrow(/^400 embedSites.*no path and no wildcard/);
    }
    await expect(list(Array(21).fill(sites[0]))).rejects.toThrow(/^400 embedSites/);
    await world.call('/projects/main', { method: 'PATCH', json: { name: 'Renamed' } });
    expect(await world.call('/projects')).toMatchObject([{ embedSites: sites }]);
  });
});
