import { expect, test } from 'vitest';
import { onBothDatabases } from '../../testing/databases.ts';
import { error } from '../../testing/scripted-host.ts';
import { numbered } from '../../testing/world.ts';

/** What the apps that are already stored throw, word for word. */
const OUTDATED = 'This tab runs an older release of Tabgrid. Reload its page.';

onBothDatabases((world) => {
  const tell = (host, cannotRun) => host.send({ ...host.requestFor(), cannotRun });

  test('a host gets no task of a runtime that it cannot run, until it says otherwise', async () => {
    const bag = await world.submit(numbered(1));
    const host = await world.host();
    expect((await tell(host, ['javascript'])).leases).toEqual([]);
    expect((await host.sync()).leases).toEqual([]);
    expect((await world.status(bag)).notices).toMatchObject([
      { kind: 'no-suitable-host', message: expect.stringContaining('can run JavaScript') },
    ]);
    expect((await tell(host, ['python', 'wasi'])).leases).toMatchObject([{ bagId: bag }]);
    expect((await world.status(bag)).notices).toEqual([]);
  });

  test('tabs of version 1 fail no task, are told to reload, and get work once they have', async () => {
    const bag = await world.submit(numbered(1));
    const tabs = [];
    for (let visit = 0; visit < 8; visit++) {
      const tab = await world.host();
      tabs.push(tab);
      expect((await tab.sync()).leases).toHaveLength(1);
      expect((await tab.finish((lease) => error(lease, OUTDATED))).leases).toEqual([]);
      await expect(tab.sync()).rejects.toThrow(OUTDATED);
    }
    const { attempts } = await world.call(`/bags/${bag}/tasks/0`);
    expect(attempts.map(({ state }) => state)).toEqual(Array(8).fill('released'));
    expect((await tell(tabs[0], [])).leases).toMatchObject([{ bagId: bag }]);
  });
});
