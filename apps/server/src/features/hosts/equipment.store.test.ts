import { expect, test } from 'vitest';
import { onBothDatabases } from '../../testing/databases.ts';
import { numbered } from '../../testing/world.ts';

onBothDatabases((world) => {
  const notices = async (bag) => (await world.status(bag)).notices;

  test('a bag goes only to hosts that lend all it requires, and says when none does', async () => {
    const bag = await world.submit(numbered(1), { requires: { webgpu: true, memoryMib: 2048 } });
    const lacking = [undefined, { webgpu: true, memoryMib: 2047 }, { memoryMib: 9999 }];
    for (const abilities of lacking) {
      expect((await (await world.host({ abilities })).sync()).leases).toEqual([]);
    }
    expect(await notices(bag)).toEqual([
      {
        kind: 'no-suitable-host',
        message: expect.stringContaining('a graphics processor and 2048 MiB for each task'),
      },
    ]);

    const host = await world.host({ abilities: { webgpu: true, memoryMib: 2048 } });
    expect((await host.sync()).bags).toMatchObject([{ id: bag, webgpu: true }]);
    expect(await notices(bag)).toEqual([]);
  });

  test('a host that does not suit a bag is no second voter, and still gets other bags', async () => {
    const requires = { webgpu: true };
    const bag = await world.submit(numbered(1), { requires, verify: 'quorum:2' });
    const [suited, plain] = [await world.host({ abilities: requires }), await world.host()];
    await suited.sync();
    await suited.finish();
    const other = await world.submit(numbered(1));
    expect((await plain.sync()).leases).toMatchObject([{ bagId: other }]);
    expect(await notices(bag)).toMatchObject([{ kind: 'needs-volunteer' }]);
  });
});
