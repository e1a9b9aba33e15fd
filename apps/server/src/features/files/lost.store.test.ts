import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findLostFiles } from '../../store/files/lost.ts';
import { onBothDatabases } from '../../testing/databases.ts';
import { sha256 } from '../../testing/result-files.ts';
import { error, result } from '../../testing/scripted-host.ts';
import { APP, numbered } from '../../testing/world.ts';
import { findBag } from '../bags/find.ts';

onBothDatabases((world) => {
  const lose = (hash) => world.backend.files.storage.remove(hash);
  const write = (hash, text) => writeFileSync(join(world.backend.files.drafts.folder, hash), text);
  const missing = async (...hashes) =>
    (await world.call('/files/missing', { json: { hashes } })).missing;
  const notice = async (bag) =>
    (await world.status(bag)).notices.find(({ kind }) => kind === 'lost-file')?.message;

  test('a bag whose data file is lost waits and says why, until the file is sent again', async () => {
    const data = await world.upload('genome.bin', 'bases');
    const bag = await world.submit(numbered(3), { files: [data] });
    const host = await world.host();
    await host.sync();
    await lose(data.hash);
    const download = () => world.request(`/host/files/${data.hash}`, { token: host.token });
    expect((await download()).status).toBe(404);
    expect(await notice(bag)).toMatch(/lost genome.bin .*so the bag waits/);
    const other = await world.host();
    expect((await other.sync()).leases).toEqual([]);
    const sound = await world.submit(numbered(1));
    expect((await other.sync()).leases).toMatchObject([{ bagId: sound }]);

    expect(await missing(data.hash)).toEqual([data.hash]);
    await world.upload('genome.bin', 'bases');
    expect(await (await download()).text()).toBe('bases');
    expect(await notice(bag)).toBeUndefined();
    expect((await other.finish()).leases[0]).toMatchObject({ bagId: bag });
  });

  test('a submission is asked for files that are gone or cut short, before anyone has read them', async () => {
    const hashes = [];
    for (const text of ['gone', 'cut short', 'sound'])
      hashes.push((await world.upload('a', text)).hash);
    await lose(hashes[0]);
    write(hashes[1], 'cut');
    expect(await missing(...hashes)).toEqual(hashes.slice(0, 2));
  });

  test('a file that is put back by hand is noticed', async () => {
    const data = await world.upload('a', 'by hand');
    const bag = await world.submit(numbered(1), { files: [data] });
    await lose(data.hash);
    await missing(data.hash);
    await findLostFiles(world.backend);
    expect(await notice(bag)).toBeDefined();
    write(data.hash, 'by hand');
    await findLostFiles(world.backend);
    expect(await notice(bag)).toBeUndefined();
  });

  test("a lost comparator fails nobody's sync, and submitting the app again repairs it", async () => {
    const app = await world.upload('app.js', `${APP}\nexport const compare = () => true;`);
    const bag = await world.submit(numbered(1), { app, verify: 'quorum:2' });
    await lose((await findBag(world.backend.db, bag)).comparatorHash);
    const hosts = [await world.host(), await world.host()];
    for (const host of hosts) await host.sync();
    const bystander = await world.host();
    await Promise.all([
      ...hosts.map((host) => host.finish((lease) => result(lease, host.id))),
      bystander.sync(),
    ]);
    expect((await world.story(bag, 0)).attempts.map(({ state }) => state).sort()).toEqual([
      'finished',
      'released',
    ]);
    expect(await notice(bag)).toMatch(/lost its app's compare/);

    await world.act(await world.submit(numbered(1), { app }), 'cancel');
    await bystander.sync();
    await bystander.finish((lease) => result(lease, 99));
    expect((await world.status(bag)).state).toBe('done');
  });

  test('a lost checkpoint is no checkpoint', async () => {
    await world.submit(numbered(1));
    const host = await world.host();
    const [lease] = (await host.sync()).leases;
    await host.save(lease, 1);
    await lose(sha256('step 1'));
    const path = `/host/attempts/${lease.attemptId}/checkpoint`;
    expect((await world.request(path, { token: host.token })).status).toBe(404);
  });

  test('errors are exported without their source map', async () => {
    const bag = await world.submit(numbered(1));
    await lose((await findBag(world.backend.db, bag)).sourceMapHash);
    const host = await world.host({ headers: await world.signIn() });
    const failure = { message: 'it broke', stack: 'at run (app.js:1:1)' };
    await host.sync();
    for (let tries = 0; tries < 10 && host.held.length > 0; tries++)
      await host.finish((lease) => ({ ...error(lease), error: failure }));
    expect(await world.results(bag)).toMatchObject([{ error: failure }]);
  });
});
