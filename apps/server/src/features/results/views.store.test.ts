import { parse } from 'csv-parse/sync';
import { sum } from 'd3-array';
import { expect, test } from 'vitest';
import { onBothDatabases } from '../../testing/databases.ts';
import { error, result } from '../../testing/scripted-host.ts';
import { numbered } from '../../testing/world.ts';

onBothDatabases((world) => {
  const view = (bag: number, name: string, query: Record<string, unknown> = {}) => {
    const texts = Object.entries(query).map(([key, value]) => [
      key,
      typeof value === 'object' ? JSON.stringify(value) : String(value),
    ]);
    return world.call(`/bags/${bag}/${name}?${new URLSearchParams(texts)}`);
  };
  /** A bag that one trusted host has run to its end. */
  async function ran(rows: unknown[], report = (lease) => result(lease), settings = {}) {
    const bag = await world.submit(rows, settings);
    const host = await world.host({ cores: 64, headers: await world.signIn() });
    while ((await world.status(bag)).state !== 'done') {
      if (host.held.length === 0) await world.pass(5_000);
      await host.sync(host.held.slice(0, 48).map((lease) => report(lease)));
    }
    await host.stop();
    return bag;
  }

  test('the map counts the same tasks whether a cell is one task or many', async () => {
    const bag = await world.submit(numbered(9_000));
    const host = await world.host({ cores: 8 });
    await host.sync();
    const done = host.indexes;
    await host.finish();

    const coarse = await view(bag, 'map');
    expect(coarse).toMatchObject({ from: 0, to: 9_000, tasksPerCell: 128 });
    const inCell = (cell: number) => done.filter((at) => Math.floor(at / 128) === cell).length;
    expect(coarse.done).toEqual(Array.from({ length: 71 }, (_, cell) => inCell(cell)));
    expect(sum(coarse.running)).toBe(8);

    const [index] = done;
    const fine = await view(bag, 'map', { from: index, to: index + 1 });
    expect(fine).toMatchObject({ tasksPerCell: 1, done: [1], running: [0], failed: [0] });
    await expect(view(bag, 'map', { from: 9_000 })).rejects.toThrow(/400 .*0 to 8999/);
  });

  test('throughput puts each task in the step in which it ended', async () => {
    const bag = await world.submit(numbered(3));
    expect((await view(bag, 'throughput')).done).toEqual([]);
    const host = await world.host();
    await host.sync();
    const firstAt = world.now + 1_000;
    for (const ms of [1_000, 1_000, 3_000]) {
      world.now += ms;
      await host.sync([result(host.held[0])]);
    }
    expect(await view(bag, 'throughput')).toMatchObject({
      from: new Date(firstAt).toISOString(),
      stepSeconds: 1,
      done: [1, 1, 0, 0, 1],
    });
  });

  test('the timeline and the story tell a hand-over, a copy and a check apart', async () => {
    const bag = await world.submit(numbered(1), { verify: 'quorum:2', policy: 'wqr' });
    const running = { computeMs: 0, step: 0 };
    const join = async () => {
      world.now += 100;
      const host = Object.assign(await world.host(), { running });
      await host.sync();
      await host.sync();
      return host;
    };
    const first = await join();
    await first.save(first.held[0], 7);
    await world.pass(15_000);
    const [heir, checker, copier] = [await join(), await join(), await join()];
    world.now += 1_000;
    await heir.finish();
    await checker.finish();

    const { spans, hosts } = await view(bag, 'timeline');
    expect(hosts).toHaveLength(4);
    expect(spans).toMatchObject([
      { hostId: first.id, role: 'first', state: 'lost', handedBy: null },
      { hostId: heir.id, role: 'again', state: 'finished', handedBy: { hostId: first.id } },
      { hostId: checker.id, role: 'check', state: 'finished', handedBy: null },
      { hostId: copier.id, role: 'copy', state: 'cancelled' },
    ]);
    const { verification, attempts } = await world.story(bag, 0);
    expect(verification).toMatchObject({ by: 'agreement', dissents: 0 });
    expect(verification?.hosts.toSorted()).toEqual([heir.id, checker.id]);
    expect(attempts[1]).toMatchObject({ handedBy: first.id, resumedAtStep: 7 });
  });

  test("the timeline's pages hold every attempt once", async () => {
    const bag = await ran(numbered(450));
    const latest = await view(bag, 'timeline');
    const earlier = await view(bag, 'timeline', { before: latest.earlier });
    expect(earlier.earlier).toBeNull();
    const indexes = [...latest.spans, ...earlier.spans].map(({ index }) => index);
    expect(indexes.sort((a, b) => a - b)).toEqual(numbered(450).map(({ n }) => n));
  });

  test('the table filters, sorts and pages, and a plot has the same rows', async () => {
    const parabola = (lease) => result(lease, { fit: { y: (lease.index - 10) ** 2 } });
    const bag = await ran(numbered(20), parabola);
    const where = [{ column: 'output.fit.y', is: '<', value: '5' }];
    const query = { where, sort: 'output.fit.y', descending: true, limit: 3 };
    const first = await view(bag, 'table', query);
    expect(first).toMatchObject({ matched: 5, read: 20, next: null });
    expect(first.rows.map(({ index }) => index)).toEqual([8, 12, 9]);
    expect(first.rows[0].cells).toEqual({ 'input.n': 8, 'output.fit.y': 4 });
    const second = await view(bag, 'table', { ...query, after: { key: 1, index: 9 } });
    expect(second.rows.map(({ index }) => index)).toEqual([11, 10]);
    const last = { key: null, index: 2 ** 31 - 1 };
    expect(await view(bag, 'table', { after: last })).toMatchObject({ rows: [], next: null });

    const { points } = await view(bag, 'points', { where, columns: ['input.n', 'output.fit.y'] });
    expect(points).toEqual([8, 9, 10, 11, 12].map((n) => [n, n, (n - 10) ** 2]));
    await expect(view(bag, 'table', { where: 'y<5' })).rejects.toThrow(/400 .*expected JSON/);
  });

  test('a plot of large results is a sample from all over the bag', async () => {
    const bag = await ran(numbered(128), (lease) => result(lease, 'x'.repeat(200_000)));
    const { points, read, of } = await view(bag, 'points', { columns: ['input.n'] });
    expect([read < 100, of]).toEqual([true, 128]);
    const upper = points.filter(([, n]) => n >= 64).length;
    expect(upper / read).toBeCloseTo(0.5, 1);
  });

  test('failures that differ only in their numbers are one group, which is retried alone', async () => {
    const fail = (lease) =>
      error(lease, lease.index === 1 ? 'log2 is broken' : `${lease.index * -1.5} is too low`);
    const bag = await ran(numbered(4), fail);
    const { groups } = await view(bag, 'failures');
    expect(groups).toMatchObject([
      { count: 3, indexes: [0, 2, 3], message: '0 is too low' },
      { count: 1, indexes: [1], message: 'log2 is broken' },
    ]);
    const retry = (json) => world.call(`/bags/${bag}/failures/retry`, { json });
    expect(await retry({ key: groups[0].key })).toEqual({ retried: 3 });
    expect((await view(bag, 'map')).failed).toEqual([0, 1, 0, 0]);
    expect(await retry({ index: 1 })).toEqual({ retried: 1 });
    expect(await retry({ index: 1 })).toEqual({ retried: 0 });
    expect(await world.status(bag)).toMatchObject({ state: 'running', tasks: { waiting: 4 } });
  });

  test('provenance says how each row was verified, in both formats', async () => {
    const bag = await world.submit(numbered(2), { verify: 'adaptive', seed: 42 });
    const [one, other] = [await world.host(), await world.host()];
    const trusted = await world.host({ headers: await world.signIn() });
    await trusted.sync();
    const [alone] = trusted.indexes;
    await trusted.send({ ...trusted.requestFor([result(trusted.held[0])]), cores: 0 });
    for (const host of [one, other]) {
      await host.sync();
      await host.finish();
    }

    const { appHash } = await view(bag, 'provenance');
    const app = await world.backend.files.readText(appHash);
    expect(app).toContain('input.n * 2');
    const rows = await world.results(bag, 'provenance=true');
    expect(rows[alone].provenance).toMatchObject({ verifiedBy: 'trusted-host', votes: 1 });
    expect(rows[1 - alone].provenance).toMatchObject({ verifiedBy: 'agreement', votes: 2 });
    const csv = await world.request(`/bags/${bag}/results?format=csv&provenance=true`);
    expect(parse(await csv.text(), { columns: true })[alone]).toMatchObject({
      'provenance.appHash': appHash,
      'provenance.seed': '42',
      'provenance.verify': 'adaptive',
      'provenance.hosts': `[${trusted.id}]`,
    });
  });

  test.each([false, true])('formulas stay text in exports, provenance %s', async (provenance) => {
    const text = '=HYPERLINK("<b>x</b>");@SUM(1)\n+A1';
    const report = (lease) => (lease.index ? error(lease, text) : result(lease, { [text]: text }));
    const bag = await ran([{ [text]: text }, { n: text }], report, { name: '=1+1' });
    const csv = await world.request(`/bags/${bag}/results?format=csv&provenance=${provenance}`);
    const cells: string[] = parse(await csv.text()).flat();
    expect(cells.filter((cell) => cell.includes('HYPERLINK'))).toHaveLength(6);
    expect(cells.filter((cell) => /(^|[;\n])[=+@]/.test(cell))).toEqual([]);
    expect(await world.results(bag, `provenance=${provenance}`)).toMatchObject([
      { output: { [text]: text } },
      { error: { message: text } },
    ]);
  });
});
