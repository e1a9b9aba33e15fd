import { packCacheKeys } from '@tabgrid/core';
import { expect, test } from 'vitest';
import { onBothDatabases } from '../../testing/databases.ts';
import { listed, resultWithFile, sha256 } from '../../testing/result-files.ts';
import { result } from '../../testing/scripted-host.ts';
import { APP, numbered } from '../../testing/world.ts';
import { collectFiles, GRACE_MS } from './collect.ts';

onBothDatabases((world) => {
  async function submitNaming(texts: Record<string, string>, cells: unknown[], settings = {}) {
    const columnFiles = [];
    for (const [name, text] of Object.entries(texts))
      columnFiles.push(await world.upload(name, text));
    const rows = cells.map((file, n) => ({ n, file }));
    return world.submit(rows, { fileColumns: ['file'], columnFiles, ...settings });
  }
  const fetched = async (path: string, token?: string) => {
    const reply = await world.request(path, { token });
    return reply.ok ? reply.text() : reply.status;
  };

  test("a host may fetch its own task's file, and not another task's", async () => {
    await submitNaming({ a: 'first', b: 'second' }, ['in/a', 'b'], { policy: 'wq' });
    const host = await world.host();
    const { leases } = await host.sync();
    expect(leases.map(({ files }) => files)).toEqual([[{ name: 'in/a', hash: sha256('first') }]]);
    expect(await fetched(`/host/files/${sha256('first')}`, host.token)).toBe('first');
    expect(await fetched(`/host/files/${sha256('second')}`, host.token)).toBe(404);
  });

  test('a cell that names no given file is refused with its row and column', async () => {
    for (const [cell, refusal] of [
      ['b', /Row 2 .*"file".*"b" is not among the files/],
      ['', /Row 2 .*names no file/],
      [undefined, /no such column. The row has "n"/],
      ['../a', /outside the table's folder/],
      ['C:\\a', /outside the table's folder/],
      ['y/a', /"a" could be "y\/a" or "x\/a"/],
    ] as const) {
      await expect(submitNaming({ a: 'first' }, ['x/a', cell])).rejects.toThrow(refusal);
    }
    expect(await world.call('/bags')).toEqual([]);
  });

  test.each(['storage-affinity', 'xsufferage'])(
    '%s gives each host the task whose file it says it holds',
    async (policy) => {
      const texts = { a: 'a'.repeat(100_000), b: 'b'.repeat(100_000) };
      const hosts = [await world.host(), await world.host()];
      for (const [i, name] of ['b', 'a'].entries()) {
        const cache = { keys: packCacheKeys([listed(name, texts[name])]), bytesPerSecond: 1000 };
        await hosts[i].send({ ...hosts[i].requestFor(), cache });
      }
      await submitNaming(texts, ['a', 'b'], { policy });
      for (const host of hosts) await host.sync();
      expect(hosts.map((host) => host.indexes)).toEqual([[1], [0]]);
    },
  );

  test('a result counts only once its files have arrived as announced', async () => {
    const bag = await world.submit(numbered(1));
    const host = await world.host();
    const { token } = host;
    const [lease] = (await host.sync()).leases;
    const file = listed('out.txt', 'true');
    const path = `/host/attempts/${lease.attemptId}/files`;
    const put = (body) => world.call(`${path}/${file.hash}`, { token, method: 'PUT', body });
    const announce = (files) => world.call(path, { token, json: { files } });
    await expect(put('true')).rejects.toThrow(/^404/);
    await expect(announce([{ ...file, name: '../x' }])).rejects.toThrow(/cannot name a result/);
    await expect(announce([{ ...file, sizeBytes: 2 ** 30 }])).rejects.toThrow(/resultBytes/);
    expect(await announce([file])).toEqual({ missing: [file.hash] });
    await expect(announce([listed('out.txt', 'more')])).rejects.toThrow(/^409/);
    for (const body of ['fake', 'longer']) await expect(put(body)).rejects.toThrow(/not match/);
    await host.sync([{ ...result(lease), files: [file] }]);
    expect(await world.results(bag)).toEqual([]);

    await host.sync();
    await host.sync([await resultWithFile(world, host, host.held[0], 'true')]);
    expect(await world.results(bag)).toMatchObject([{ output: 0, files: [file] }]);
    expect(await fetched(`/bags/${bag}/files/${file.hash}`)).toBe('true');
    expect(await fetched(`/bags/${bag}/files/${file.hash}`, token)).toBe(401);
  });

  test('results with the same output agree only if their files do', async () => {
    const bag = await world.submit(numbered(1), { verify: 'quorum:2' });
    for (const [i, text] of ['false', 'true', 'true'].entries()) {
      expect(await world.results(bag)).toEqual([]);
      const host = await world.host({ headers: { 'x-forwarded-for': `10.${i}.0.1` } });
      await host.sync();
      await host.sync([await resultWithFile(world, host, host.held[0], text)]);
    }
    expect(await world.results(bag)).toMatchObject([{ files: [listed('out.txt', 'true')] }]);
  });

  test('files that no bag uses are gone after two days, and no others', async () => {
    await submitNaming({ a: 'own' }, ['a'], { files: [await world.upload('s', 'shared')] });
    await expect(submitNaming({ a: 'of a refused bag' }, ['a', 'b'])).rejects.toThrow();
    const host = await world.host();
    await host.sync();
    await host.sync([await resultWithFile(world, host, host.held[0], 'result')]);
    const stray = await world.upload('stray', 'stray');
    await world.upload('again', 'sent again');
    const dayLater = () => {
      world.now += GRACE_MS + 1;
      return collectFiles(world.backend);
    };
    const read = (text) =>
      world.backend.files.readBytes(sha256(text)).then(String, () => undefined);

    await dayLater();
    await expect(world.submit(numbered(1), { files: [stray] })).rejects.toThrow(
      /not been uploaded/,
    );
    await world.upload('again', 'sent again');
    await dayLater();
    for (const text of [APP, 'own', 'shared', 'result', 'sent again'])
      expect(await read(text)).toBe(text);
    for (const text of ['stray', 'of a refused bag']) expect(await read(text)).toBeUndefined();
  });
});
