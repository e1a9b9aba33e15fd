import { GUEST_HEADER } from '@tabgrid/core';
import { expect, test } from 'vitest';
import { Dispatcher } from '../dispatch/dispatcher.ts';
import { lazyLibrary } from '../features/accounts/lazy-library.ts';
import { Passes } from '../features/auth/passes.ts';
import { onBothDatabases } from '../testing/databases.ts';
import { numbered, TOKEN } from '../testing/world.ts';
import { createApp } from './app.ts';

onBothDatabases((world) => {
  test('a server that is put together without peers serves its own hosts, and no guest', async () => {
    const { backend } = world;
    world.app = createApp({
      backend,
      passes: new Passes(backend, TOKEN),
      library: lazyLibrary(backend, TOKEN),
      dispatcher: new Dispatcher(backend),
    });
    const bag = await world.submit(numbered(1));
    const host = await world.host();
    host.helpsPeers = true;
    const { leases, bags } = await host.sync();
    const app = await world.request(`/host/files/${bags[0].app.hash}`, { token: host.token });
    expect(await app.text()).toContain('input.n * 2');
    await host.save(leases[0], 1);
    expect(await host.restore(leases[0])).toBe('step 1');
    await host.finish();
    await host.leave();
    expect(await world.status(bag)).toMatchObject({ state: 'done' });

    host.headers = { [GUEST_HEADER]: '1' };
    await expect(host.sync()).rejects.toThrow(/^404.*no peers/);
  });
});
