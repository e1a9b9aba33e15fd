import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { result } from '../../testing/scripted-host.ts';
import { APP, numbered } from '../../testing/world.ts';
import { onTwoPeers } from './testing/pair.ts';

const DOWN = () => new Response('Bad gateway', { status: 502 });
/** A host's reply does not wait for the borrower to be told. */
const soon = (read) => expect.poll(read, { timeout: 10_000 });

onTwoPeers((home, away) => {
  async function borrow(tasks: number, settings = {}) {
    const bag = await away.submit(numbered(tasks), settings);
    await home.keepInTouch();
    return bag;
  }

  /** A second's work on each task that the host holds. */
  async function work(host, report = (lease) => result(lease)) {
    home.now += 1000;
    away.now += 1000;
    await host.finish(report);
  }

  test('only a host that opted in is lent, and it is told whose work it runs', async () => {
    const bag = await borrow(1);
    const unasked = await home.host();
    const unwilling = Object.assign(await home.host(), { helpsPeers: false });
    for (const host of [unasked, unwilling]) expect((await host.sync()).leases).toEqual([]);
    expect(await away.call('/hosts')).toEqual([]);

    const host = await home.helper();
    const [brief] = (await host.sync()).bags;
    expect(brief).toMatchObject({ name: 'app.js', peer: 'Away' });
    expect(brief.id).toBeLessThan(0);
    const app = await home.request(`/host/files/${brief.app.hash}`, { token: host.token });
    expect(
      createHash('sha256')
        .update(await app.text())
        .digest('hex'),
    ).toBe(brief.app.hash);
    expect(
      (await home.request(`/host/files/${brief.app.hash}`, { token: unasked.token })).status,
    ).toBe(404);
    expect(await home.peer()).toMatchObject({ state: 'wants-hosts', hostsLent: 1 });

    await work(host);
    expect(host.held).toEqual([]);
    expect(await away.results(bag)).toMatchObject([{ output: 0 }]);
    expect(await away.call('/hosts')).toMatchObject([{ label: 'Lent by Home', trusted: false }]);
  });

  test('borrowed work yields to local work, and carries on from its checkpoint', async () => {
    const bag = await borrow(1);
    const host = await home.helper();
    const [lease] = (await host.sync()).leases;
    await host.save(lease, 7);

    const own = await home.submit(numbered(1));
    expect(await host.sync()).toMatchObject({
      revoked: [lease.attemptId],
      leases: [{ bagId: own }],
    });
    await soon(async () => (await away.status(bag)).tasks.waiting).toBe(1);
    expect((await host.sync()).leases).toEqual([]);

    await work(host);
    expect(host.held).toMatchObject([{ checkpoint: { step: 7 } }]);
    expect(await host.restore(host.held[0])).toBe('step 7');
  });

  test('a result that crosses with local work still counts', async () => {
    const bag = await borrow(1);
    const host = await home.helper();
    const [lease] = (await host.sync()).leases;
    await home.submit(numbered(1));
    await host.sync();
    await soon(async () => (await away.status(bag)).tasks.waiting).toBe(1);
    await host.sync([result(lease)]);
    await soon(() => away.results(bag)).toMatchObject([{ output: 0 }]);
  });

  test('a volunteer who opts out gives the task back', async () => {
    const bag = await borrow(1);
    const host = await home.helper();
    await host.sync();
    host.helpsPeers = false;
    await host.sync();
    expect(host.held).toEqual([]);
    await soon(async () => (await away.status(bag)).tasks.waiting).toBe(1);
  });

  test("a peer's hosts have one vote between them, even a signed-in one", async () => {
    const bag = await borrow(1, { verify: 'quorum:2' });
    const signedIn = Object.assign(await home.helper(), { headers: await home.signIn() });
    for (const host of [signedIn, await home.helper(), await home.helper()]) {
      await host.sync();
      await work(host);
    }
    expect((await away.status(bag)).tasks.done).toBe(0);
    expect(await away.peer()).toMatchObject({ receivedSeconds: 0, hostsBorrowed: 3 });

    const local = await away.host();
    await local.sync();
    await work(local);
    expect((await away.status(bag)).tasks.done).toBe(1);
    expect((await away.peer()).receivedSeconds).toBeCloseTo(1);
  });

  test('only accepted work is a favour, on both sides', async () => {
    const bag = await borrow(2, { verify: 'quorum:2', policy: 'wq' });
    const host = await home.helper(2);
    await host.sync();
    await work(host, (lease) => result(lease, lease.index === 0 ? 0 : -1));
    const trusted = await away.host({ cores: 2, headers: await away.signIn() });
    await trusted.sync();
    for (const _ of ['once', 'twice']) await work(trusted);
    expect(await away.results(bag)).toMatchObject([{ output: 0 }, { output: 2 }]);
    const [owed, owing] = [await away.peer(), await home.peer()];
    expect(owed.balanceSeconds).toBeCloseTo(1);
    expect(owing).toMatchObject({
      givenSeconds: owed.receivedSeconds,
      deliveredSeconds: 2,
      balanceSeconds: 0,
    });
  });

  test('tit-for-tat stops lending after the trial, until work comes back', async () => {
    await home.call('/peers/away', {
      method: 'PATCH',
      json: { policy: 'tit-for-tat', trialSeconds: 0.5 },
    });
    await borrow(1);
    const host = await home.helper();
    await host.sync();
    await work(host);
    const second = await borrow(1);
    expect((await host.sync()).leases).toEqual([]);
    expect((await home.peer()).state).toBe('overdrawn');

    await away.act(second, 'pause');
    await home.submit(numbered(1), { policy: 'wq' });
    await away.keepInTouch();
    const returned = await away.helper();
    await returned.sync();
    await work(returned);
    await away.act(second, 'resume');
    await home.keepInTouch();
    expect((await host.sync()).leases).toHaveLength(1);
  });

  test('a bag kept at home goes to no guest', async () => {
    const kept = await borrow(1, { atHome: true });
    expect((await home.peer()).state).toBe('idle');
    const open = await borrow(1);
    expect((await (await home.helper(4)).sync()).leases).toHaveLength(1);
    expect((await away.status(open)).tasks.running).toBe(1);
    expect(await away.status(kept)).toMatchObject({
      tasks: { running: 0 },
      notices: [{ kind: 'no-hosts' }],
    });
  });

  test("a result outlives the borrower's outage and the volunteer's visit", async () => {
    const bag = await borrow(2);
    const host = await home.helper(2);
    const [first, second] = (await host.sync()).leases;
    away.intercept = DOWN;
    expect(await host.sync([result(first)])).toMatchObject({
      acknowledged: [first.attemptId],
      revoked: [],
    });
    await expect(host.save(second, 1)).rejects.toThrow('503 Away is not answering');
    expect((await home.peer()).state).toBe('unreachable');
    await host.finish();
    await host.stop();
    await Promise.all([home.pass(60_000), away.pass(60_000)]);

    away.intercept = undefined;
    await home.keepInTouch();
    await soon(() => away.results(bag)).toMatchObject([{ output: 0 }, { output: 2 }]);
    await soon(async () => (await home.peer()).deliveredSeconds).toBe(2);
  });

  test("in the lender's outage the borrower's tasks go to other hosts", async () => {
    await borrow(1, { policy: 'wq' });
    const host = await home.helper();
    await host.save((await host.sync()).leases[0], 3);
    await away.pass(away.backend.rules.leaseMs);
    expect((await (await away.host()).sync()).leases).toMatchObject([{ checkpoint: { step: 3 } }]);
  });

  test('result files pass through to the borrower', async () => {
    const bag = await borrow(1);
    const host = await home.helper();
    const [lease] = (await host.sync()).leases;
    const hash = createHash('sha256')
      .update(APP + 1)
      .digest('hex');
    const files = [{ name: 'out.txt', hash, sizeBytes: APP.length + 1 }];
    const path = `/host/attempts/${lease.attemptId}/files`;
    expect(await home.call(path, { token: host.token, json: { files } })).toEqual({
      missing: [hash],
    });
    await home.call(`${path}/${hash}`, { token: host.token, method: 'PUT', body: APP + 1 });
    await host.sync([{ ...result(lease), files }]);
    expect(await (await away.request(`/bags/${bag}/files/${hash}`)).text()).toBe(APP + 1);
  });
});
