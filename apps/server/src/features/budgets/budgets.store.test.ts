import { expect, test } from 'vitest';
import { onBothDatabases } from '../../testing/databases.ts';
import { result } from '../../testing/scripted-host.ts';
import { numbered } from '../../testing/world.ts';

onBothDatabases((world) => {
  const put = (path, json, call = {}) => world.call(path, { method: 'PUT', json, ...call });
  const spending = async (bag) => (await world.status(bag)).spending;
  const notices = async (bag) => (await world.status(bag)).notices;

  /** A second costs 1. An untimed task is expected to take 5, and 4 more are reserved. */
  async function paidHost() {
    await put('/pools/rented', { price: 3600 });
    const host = await world.host();
    await put(`/hosts/${host.id}/pool`, { pool: 'rented' });
    return host;
  }

  async function work(host, seconds, total = seconds) {
    await world.pass(1000 * seconds);
    host.running = { computeMs: 1000 * total, step: 0 };
    return host.sync();
  }

  test('a lease reserves, a report pays at the price of the lease, and the rest is freed', async () => {
    const host = await paidHost();
    const bag = await world.submit(numbered(1), { budget: 20 });
    await host.sync();
    expect(await spending(bag)).toEqual({ budget: 20, spent: 0, reserved: 9 });
    await put('/pools/rented', { price: 7200 });
    await work(host, 2);
    expect(await spending(bag)).toEqual({ budget: 20, spent: 2, reserved: 7 });
    await world.pass(1000);
    // A host is not paid for more time than has passed.
    await host.finish((lease) => result(lease, 0, 1e9));
    expect(await spending(bag)).toEqual({ budget: 20, spent: 3, reserved: 0 });
  });

  test('an overrun is stopped before the budget, which holds the bag until it is raised', async () => {
    const host = await paidHost();
    const bag = await world.submit(numbered(1), { budget: 11 });
    await host.sync();
    expect((await work(host, 6)).revoked).toEqual([]);
    expect(await work(host, 2, 8)).toMatchObject({ revoked: [expect.any(String)], leases: [] });
    expect(await world.status(bag)).toMatchObject({
      spending: { spent: 8, reserved: 0 },
      notices: [{ kind: 'needs-budget', message: expect.stringContaining('of 11 has 3 left') }],
      etaSeconds: null,
    });

    await expect(put(`/bags/${bag}/budget`, { budget: 7 })).rejects.toThrow(/409.*spent 8/);
    expect((await put(`/bags/${bag}/budget`, { budget: 17 })).notices).toEqual([]);
    expect((await host.sync()).leases).toHaveLength(1);
    expect((await put(`/bags/${bag}/budget`, { budget: null })).spending.budget).toBeNull();
  });

  test('a lost lease frees its money, and its late result is paid only from what is left', async () => {
    const [lost, other] = [await paidHost(), await paidHost()];
    other.headers = { 'x-forwarded-for': '192.0.2.1' };
    const bag = await world.submit(numbered(2), { budget: 10, verify: 'quorum:2' });
    await lost.sync();
    expect((await other.sync()).leases).toEqual([]);
    await world.pass(20_000);
    expect((await other.sync()).leases).toHaveLength(1);
    await lost.finish((lease) => result(lease, undefined, 20_000));
    expect(await spending(bag)).toEqual({ budget: 10, spent: 1, reserved: 9 });
    await world.act(bag, 'pause');
    expect(await spending(bag)).toEqual({ budget: 10, spent: 1, reserved: 0 });
  });

  test('free hosts carry on when the money is gone, and cost nothing', async () => {
    const [paid, free] = [await paidHost(), await world.host()];
    const bag = await world.submit(numbered(3), { budget: 1 });
    expect((await paid.sync()).leases).toEqual([]);
    expect((await free.sync()).leases).toHaveLength(1);
    expect(await notices(bag)).toMatchObject([{ kind: 'budget-spent' }]);
    await put(`/bags/${bag}/budget`, { budget: 0 });
    await world.pass(1000);
    await free.finish();
    expect(await world.status(bag)).toMatchObject({ notices: [], spending: { spent: 0 } });
  });

  test('only the administrator puts a host in a pool', async () => {
    await put('/pools/lab', { price: 0.5 });
    const stranger = await world.host({ headers: { cookie: 'tabgrid_pool=lab' } });
    await stranger.sync();
    for (const token of [stranger.token, null]) {
      const move = put(`/hosts/${stranger.id}/pool`, { pool: 'lab' }, { token });
      await expect(move).rejects.toThrow('401');
      await expect(put('/pools/lab', { price: 9 }, { token })).rejects.toThrow('401');
    }
    const { cookie } = await world.signIn();
    await (
      await world.host({ cores: 3, headers: { cookie: `${cookie}; tabgrid_pool=lab` } })
    ).sync();
    expect(await world.call('/pools')).toEqual([
      { name: 'visitors', price: 0, hosts: 1, cores: 1 },
      { name: 'lab', price: 0.5, hosts: 1, cores: 3 },
    ]);
  });

  test('a pool is removed only once its hosts are away, and they become visitors', async () => {
    const host = await paidHost();
    await host.sync();
    const remove = () => world.call('/pools/rented', { method: 'DELETE' });
    await expect(remove()).rejects.toThrow(/409.*would then work for free/);
    await host.stop();
    expect(await remove()).toHaveLength(1);
    expect((await host.status()).pool).toBe('visitors');
    await expect(remove()).rejects.toThrow('404');
  });

  test('bad pools, prices and budgets are refused with the cause', async () => {
    const host = await world.host();
    const add = (price: number) => world.call('/pools', { json: { name: 'cloud', price } });
    await add(2);
    await expect(add(5)).rejects.toThrow('409 There is a pool cloud already');
    expect(await world.call('/pools')).toContainEqual(
      expect.objectContaining({ name: 'cloud', price: 2 }),
    );
    await expect(put('/pools/visitors', { price: 1 })).rejects.toThrow(/always free/);
    await expect(put('/pools/My%20Lab', { price: 1 })).rejects.toThrow(/400 name: expected/);
    await expect(put('/pools/lab', { price: -1 })).rejects.toThrow(/400 price/);
    await expect(put(`/hosts/${host.id}/pool`, { pool: 'x' })).rejects.toThrow(/no pool "x"/);
    await expect(put('/hosts/99/pool', { pool: 'visitors' })).rejects.toThrow(/no host 99/);
    await expect(put('/bags/99/budget', { budget: 1 })).rejects.toThrow(/no bag 99/);
    await expect(world.submit(numbered(1), { budget: -1 })).rejects.toThrow(/400 budget/);
  });
});
