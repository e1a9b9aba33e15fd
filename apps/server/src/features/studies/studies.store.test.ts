import { createHash } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { ZipFile } from 'yazl';
import { onBothDatabases } from '../../testing/databases.ts';
import { error, result } from '../../testing/scripted-host.ts';
import { APP, numbered } from '../../testing/world.ts';

const MENDED = 'export default (input) => input.n + input.n;';
const sha256 = (text) => createHash('sha256').update(text).digest('hex');
const nOf = (lease) => JSON.parse(lease.input).n;

onBothDatabases((world) => {
  const trusted = async () => world.host({ headers: await world.signIn() });
  const outputs = async (id) => (await world.results(id)).map((row) => row.output);
  const extend = (id, rows) => world.call(`/bags/${id}/extend`, { json: { inputs: { rows } } });

  async function drain(host, report = (lease) => result(lease)) {
    for (let turn = 0; turn < 200; turn++) {
      await host.finish(report);
      if (host.held.length === 0) return;
    }
  }

  async function mend(id, role, source) {
    const json = { [role]: { app: await world.upload('new.js', source) } };
    await world.pass(10);
    await world.call(`/bags/${id}/mend`, { json });
    await world.pass(10);
  }

  /** A reduce gives the number of its parents. */
  async function reduce(host) {
    await host.sync();
    while (host.held.length > 0) {
      const reports = host.held.map(async (lease) => {
        if (!lease.hasParents) return result(lease);
        const path = `/host/attempts/${lease.attemptId}/parents`;
        return result(lease, Object.keys(await world.call(path, { token: host.token })).length);
      });
      await host.sync(await Promise.all(reports));
    }
  }

  test('a mended app runs all but the accepted rows, and each row names its app', async () => {
    world.backend.rules.pageTasks = 2;
    world.backend.rules.failedAttempts = 1;
    const id = await world.submit(numbered(8), { policy: 'wq' });
    const host = await world.host({ headers: await world.signIn(), cores: 8 });
    await host.sync();
    await host.sync([result(host.held[0]), error(host.held[1])]);
    const late = host.held[0];
    expect((await world.status(id)).tasks).toMatchObject({ done: 1, failed: 1 });

    await mend(id, 'app', MENDED);
    const { bags } = await host.sync([result(late, 'of the old app')]);
    await drain(host);
    const rows = await world.results(id, 'provenance=true');
    expect(rows.map((row) => row.output)).toEqual([0, 2, 4, 6, 8, 10, 12, 14]);
    expect(rows.map((row) => row.provenance.sourceHash)).toEqual([
      sha256(APP),
      ...Array(7).fill(sha256(MENDED)),
    ]);
    expect(rows[1].provenance.appHash).toBe(bags[0].app.hash);
    expect(rows[0].provenance.appHash).not.toBe(bags[0].app.hash);
    await expect(mend(id, 'app', APP)).rejects.toThrow('would run nothing');
    await expect(mend(id, 'reduce', APP)).rejects.toThrow('has no reduce');
  });

  test("an old app's vote is not compared with the new app's", async () => {
    const id = await world.submit(numbered(1), { verify: 'quorum:2' });
    const [a, b] = [await world.host(), await world.host()];
    await a.sync();
    await a.finish((lease) => result(lease, 'old'));
    await mend(id, 'app', MENDED);
    await world.pass(60_000);
    for (const host of [b, a]) await host.sync();
    await b.finish();
    expect(await outputs(id)).toEqual([]);
    await world.pass(60_000);
    await a.sync();
    await a.finish();
    expect(await outputs(id)).toEqual([0]);
    expect((await world.story(id, 0)).attempts.map((each) => each.verdict)).not.toContain('wrong');
  });

  test('more rows, and then a new reduce, run without the accepted rows', async () => {
    const id = await world.submit(numbered(2), {
      reduce: { app: await world.upload('r.js', APP) },
    });
    const host = await trusted();
    await reduce(host);
    const { reading } = await extend(id, [{ n: 7, extra: 1 }]);
    expect(reading.at(-1)).toBe('Unlike the bag\'s first row, the new rows have "extra".');
    await extend(id, [{ n: 8 }]);
    await reduce(host);
    expect(await outputs(id)).toEqual([0, 2, 14, 16, 4]);
    await mend(id, 'reduce', MENDED);
    expect((await world.status(id)).tasks).toMatchObject({ total: 5, done: 4 });
    await reduce(host);
    expect((await world.story(id, 0)).attempts).toHaveLength(1);
    expect((await world.story(id, 4)).attempts).toHaveLength(3);
    expect((await world.call(`/bags/${id}/map`)).done).toEqual([1, 1, 1, 1, 1]);
  });

  test('a reduce that a failed row keeps from running moves behind new rows', async () => {
    world.backend.rules.failedAttempts = 1;
    const id = await world.submit(numbered(1), {
      reduce: { app: await world.upload('r.js', APP) },
    });
    const host = await trusted();
    await drain(host, (lease) => error(lease));
    await extend(id, [{ n: 5 }]);
    expect((await world.status(id)).tasks).toMatchObject({ total: 3, failed: 2 });
    await world.act(id, 'retry');
    await reduce(host);
    expect(await outputs(id)).toEqual([0, 10, 2]);
  });

  test('a hit is checked first and ends the bag, and a false one does not', async () => {
    const referee = await world.referee();
    const id = await world.submit(numbered(600), { verify: 'quorum:2', until: 'found' });
    const host = await world.host({ cores: 4 });
    await host.sync();
    const [lie, truth] = host.held.map(nOf);
    await host.sync([result(host.held[0], { found: true })]);
    const honest = (lease) => result(lease, { found: nOf(lease) === truth });
    await referee.sync();
    expect(referee.indexes).toEqual([lie]);
    await drain(referee, honest);
    expect(await world.status(id)).not.toHaveProperty('hit');

    await host.finish(honest);
    await drain(referee, honest);
    await host.sync();
    expect(await world.status(id)).toMatchObject({
      state: 'cancelled',
      hit: truth,
      tasks: { running: 0 },
    });
    expect(await world.act(id, 'retry')).not.toHaveProperty('hit');
    await world.act(id, 'cancel');
    const fruitless = await world.submit(numbered(1), { until: 'found' });
    await drain(await world.host());
    expect((await world.status(fruitless)).notices).toMatchObject([{ kind: 'no-hit' }]);
    await expect(world.submit([1], { until: 'a.b', ignore: ['a'] })).rejects.toThrow('cannot rely');
  });

  test('a summary has the known means and intervals, and counts what it leaves out', async () => {
    const values = { a: [1, 2, 3, 4, 5], S10: [1e9 + 1, 1e9 + 3], S2: [7, 'n/a'] };
    const rows = Object.entries(values).flatMap(([name, xs]) => xs.map((x) => ({ name, x })));
    const id = await world.submit(rows);
    await drain(await world.host(), (lease) =>
      result(lease, { x: JSON.parse(lease.input).x, ok: true }),
    );
    const { groups, of, notes } = await world.call(`/bags/${id}/summary?by=["name"]`);
    expect([of, groups.map(({ key }) => key[0])]).toEqual([
      ['output.x', 'output.ok'],
      ['a', 'S2', 'S10'],
    ]);
    const near = (value) => expect.closeTo(value, 3);
    expect(groups.map(({ statistics }) => statistics[0])).toEqual([
      { count: 5, mean: 3, low: near(1.03676), high: near(4.96324) },
      { count: 1, mean: 7, low: null, high: null },
      { count: 2, mean: 1e9 + 2, low: near(1e9 + 2 - 12.7062), high: near(1e9 + 2 + 12.7062) },
    ]);
    expect(groups[0].statistics[1]).toEqual({ count: 5, mean: 1, low: near(0.56552), high: 1 });
    expect(notes).toEqual([expect.stringMatching(/output.x.*: 1\.$/)]);
    await expect(world.call(`/bags/${id}/summary?by=["nme"]`)).rejects.toThrow(
      'has the column "input.nme"',
    );
  });

  test('an archive runs again with its files and clock, and a changed output is found', async () => {
    const id = await world.submit(
      [
        { n: 1, f: 'a.txt' },
        { n: 2, f: 'a.txt' },
      ],
      {
        files: [await world.upload('../shared.txt', 'shared')],
        fileColumns: ['f'],
        columnFiles: [await world.upload('a.txt', 'own')],
      },
    );
    await expect(world.call(`/bags/${id}/archive`)).rejects.toThrow('has not ended');
    const host = await world.host({ cores: 2 });
    const first = await host.sync();
    await drain(host);
    const zip = Buffer.from(await (await world.request(`/bags/${id}/archive`)).arrayBuffer());
    const reproduce = async (bytes) =>
      world.call('/reproductions', { json: { archive: await world.upload('a.zip', bytes) } });

    const again = await reproduce(zip);
    const second = await host.sync();
    expect({ ...second.bags[0], id }).toEqual(first.bags[0]);
    expect(second.leases.map(({ input, files }) => [input, files])).toEqual(
      first.leases.map(({ input, files }) => [input, files]),
    );
    await drain(host, (lease) => result(lease, nOf(lease) === 1 ? 2 : 4.000000000000001));
    expect(await world.call(`/bags/${again.id}/comparison`)).toMatchObject({
      isSame: false,
      same: 1,
      indexes: [1],
    });

    await expect(reproduce(zip.subarray(0, -30))).rejects.toThrow(/^400 a.zip is not a zip/);
    const other = new ZipFile();
    other.end();
    await expect(reproduce(await buffer(other.outputStream))).rejects.toThrow('lacks tabgrid.json');
    expect(await world.call('/bags')).toHaveLength(2);
  });

  test('a withdrawn task runs on a retry', async () => {
    const id = await world.submit(numbered(2));
    expect(await world.call(`/bags/${id}/withdraw`, { json: { indexes: [1] } })).toEqual({
      indexes: [1],
    });
    const host = await world.host();
    await drain(host);
    await world.act(id, 'retry');
    await drain(host);
    expect(await outputs(id)).toEqual([0, 2]);
  });
});
