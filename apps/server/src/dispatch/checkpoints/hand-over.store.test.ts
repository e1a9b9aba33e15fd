import { expect, test } from 'vitest';
import { checkpoints } from '../../store/schema/schema.ts';
import { onBothDatabases } from '../../testing/databases.ts';
import { error } from '../../testing/scripted-host.ts';
import { numbered } from '../../testing/world.ts';

onBothDatabases((world) => {
  /** A new host that takes the bag's one task, saves these steps, and stays. */
  async function visitor(...steps: number[]) {
    const host = await world.host();
    const [lease] = (await host.sync()).leases;
    for (const step of steps) await host.save(lease, step);
    return { host, lease };
  }
  const stored = () => world.backend.db.$count(checkpoints);

  test('the next host continues from the newest checkpoint, and only that one is kept', async () => {
    const bag = await world.submit(numbered(1));
    await visitor(10, 30, 20);
    await world.pass(15_000);
    const { host, lease } = await visitor();
    expect(lease.checkpoint).toEqual({ step: 30 });
    expect(await host.restore(lease)).toBe('step 30');
    await host.save(lease, 40);
    expect(await stored()).toBe(1);

    await host.finish();
    expect(await stored()).toBe(0);
    expect((await world.story(bag, 0)).attempts[1]).toMatchObject({
      resumedAtStep: 30,
      lineage: [1, 2],
    });
    expect((await world.call('/hosts')).map(({ owner }) => owner.credit)).toEqual([0.5, 0.5]);
  });

  test("a closing page's last checkpoint counts though it comes after the lease ended", async () => {
    await world.submit(numbered(1));
    const first = await visitor(10);
    await first.host.stop();
    await first.host.save(first.lease, 15);
    expect((await visitor()).lease.checkpoint).toEqual({ step: 15 });
  });

  test('a WQR copy starts from the checkpoint of the attempt that it races', async () => {
    await world.submit(numbered(1), { policy: 'wqr' });
    const first = await visitor(10);
    const copy = await visitor();
    await first.host.save(first.lease, 20);
    expect(await copy.host.restore(copy.lease)).toBe('step 10');
  });

  test('a pause keeps the checkpoint for the resume', async () => {
    const bag = await world.submit(numbered(1));
    await visitor(10);
    await world.act(bag, 'pause');
    await world.act(bag, 'resume');
    expect((await visitor()).lease.checkpoint).toEqual({ step: 10 });
  });

  test('a tab that wakes after its task moved on changes nothing', async () => {
    const bag = await world.submit(numbered(1));
    const frozen = await visitor(10);
    await world.pass(15_000);
    const next = await visitor(50);
    await frozen.host.save(frozen.lease, 12);
    expect((await frozen.host.sync()).revoked).toEqual([frozen.lease.attemptId]);
    expect(await stored()).toBe(1);
    expect(await next.host.restore(next.lease)).toBe('step 50');
    expect((await world.status(bag)).tasks.running).toBe(1);
  });

  test('a checkpoint that cannot be continued is dropped, and its finder is not charged', async () => {
    await world.submit(numbered(1));
    await (await visitor(999)).host.stop();
    const { host } = await visitor();
    await host.finish(error);
    expect(host.held).toHaveLength(1);
    expect(host.held[0].checkpoint).toBeUndefined();
    expect(await host.status()).toMatchObject({ failures: 0, owner: { strikes: 0 } });
  });

  test('a step that was only claimed does not block the checkpoints that follow', async () => {
    await world.submit(numbered(1));
    await (await visitor(1e15)).host.stop();
    await (await visitor(5)).host.stop();
    expect((await visitor()).lease.checkpoint).toEqual({ step: 5 });
  });

  test("a host can neither read nor replace another's checkpoint", async () => {
    await world.submit(numbered(1), { policy: 'wq' });
    const { host, lease } = await visitor(10);
    const stranger = await world.host();
    await stranger.save(lease, 20);
    expect(await stranger.restore(lease)).toBeUndefined();
    expect(await host.restore(lease)).toBe('step 10');
  });

  test('a poll that drops with nothing after it frees the task in seconds', async () => {
    world.backend.rules.heartbeatMs = 600_000;
    const bag = await world.submit(numbered(1));
    const { host } = await visitor();
    const signal = AbortSignal.abort();
    await world.call('/host/sync', { json: host.requestFor([], true), token: host.token, signal });
    await expect.poll(async () => (await host.status()).present, { timeout: 20_000 }).toBe(false);
    await world.pass(4000);
    expect((await world.status(bag)).tasks.waiting).toBe(1);
  });
});
