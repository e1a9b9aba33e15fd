import { expect, test } from 'vitest';
import { onQuickerDatabase } from '../testing/databases.ts';
import { result } from '../testing/scripted-host.ts';
import { numbered } from '../testing/world.ts';
import { extendLeases } from './expiry.ts';

const HOUR_MS = 3_600_000;
const released = ({ attemptId }) => ({ attemptId, outcome: 'released' }) as const;

onQuickerDatabase((world) => {
  test.for(['given back', 'stopped', 'lost', 'paused', 'cancelled'])(
    "a task's parents, files and checkpoint cannot be read once it is %s",
    async (ending) => {
      const file = await world.upload('data.txt', 'unpublished');
      const rows = [
        { id: 'a', n: 1 },
        { id: 'b', n: 2, after: 'a' },
      ];
      const bag = await world.submit(rows, { files: [file] });
      const host = await world.host();
      await host.sync();
      const [lease] = (await host.finish()).leases;
      await host.save(lease, 1);
      const paths = ['parents', 'checkpoint'].map((part) => `attempts/${lease.attemptId}/${part}`);
      const statuses = () =>
        Promise.all(
          [...paths, `files/${file.hash}`].map(async (path) => {
            const reply = await world.request(`/host/${path}`, { token: host.token });
            await reply.arrayBuffer();
            return reply.status;
          }),
        );
      expect(await statuses()).toEqual([200, 200, 200]);

      await {
        'given back': () => host.send({ ...host.requestFor([released(lease)]), draining: true }),
        stopped: () => host.stop(),
        lost: () => world.pass(60_000),
        paused: () => world.act(bag, 'pause'),
        cancelled: () => world.act(bag, 'cancel'),
      }[ending]();
      expect(await statuses()).toEqual([404, 404, 404]);
    },
  );

  test('twenty hosts that claim 256 cores and return nothing read 160 of 5,000 inputs', async () => {
    await world.submit(numbered(5000));
    const hosts = await Promise.all(numbered(20).map(() => world.host({ cores: 256 })));
    const read = new Set();
    for (let round = 0; round < 8; round++) {
      const replies = await Promise.all(hosts.map((host) => host.finish(released)));
      for (const { input } of replies.flatMap((reply) => reply.leases)) read.add(input);
    }
    expect(read.size).toBe(160);
    expect(hosts.flatMap((host) => host.held)).toEqual([]);
  });

  test.for([
    { cores: 256, taskMs: 60_000, held: [8, 72, 256] },
    { cores: 4, taskMs: 10, held: [4, 32, 288] },
  ])('$cores honest cores ramp up on tasks of $taskMs ms', async ({ cores, taskMs, held }) => {
    await world.submit(numbered(5000));
    const host = await world.host({ cores });
    for (const least of held) {
      world.now += taskMs * Math.ceil(host.held.length / cores);
      await host.finish((lease) => result(lease, 0, taskMs));
      expect(host.held.length).toBeGreaterThanOrEqual(least);
    }
  });

  test('checkpoints earn a host up to 64 leases, and a signed-in host needs to earn none', async () => {
    await world.submit(numbered(300));
    const host = await world.host({ cores: 100 });
    await host.sync();
    for (const lease of host.held) await host.save(lease, 1);
    await host.sync();
    expect(host.held).toHaveLength(64);
    const own = await world.host({ cores: 100, headers: await world.signIn() });
    expect((await own.sync()).leases).toHaveLength(100);
  });

  test.for(['report', 'stop', 'leave'])(
    'a host that only takes and gives back, by a %s, waits ever longer until it returns a result',
    async (way) => {
      await world.submit(numbered(3));
      const host = await world.host();
      const takeAndGiveBack = async () => {
        const [lease] = (await host.sync()).leases;
        if (way === 'report')
          await host.send({ ...host.requestFor([released(lease)]), draining: true });
        if (way === 'stop') await host.stop();
        if (way === 'leave') await host.leave().then(() => world.pass(4000));
        host.held = [];
        const { backoffUntil } = await host.status();
        return backoffUntil ? Date.parse(backoffUntil) - world.now : 0;
      };
      const waitsMs = [];
      for (let round = 0; round < 8; round++) {
        const waitMs = await takeAndGiveBack();
        waitsMs.push(waitMs);
        if (waitMs > 0) expect((await host.sync()).leases).toEqual([]);
        world.now += waitMs;
      }
      expect(waitsMs).toEqual([0, 0, 0, 0, 0, 1000, 2000, 4000]);
      await host.sync();
      await host.finish();
      host.held = [];
      expect(await takeAndGiveBack()).toBe(0);
    },
  );

  test.for(['its pause', 'its closed tab', "the bag's pause"])(
    'a host that is interrupted again and again by %s never waits',
    async (cause) => {
      const bag = await world.submit(numbered(1));
      const host = await world.host();
      for (let step = 1; step <= 8; step++) {
        host.held = [];
        const [lease] = (await host.sync()).leases;
        if (cause === 'its pause') {
          world.now += 12_000;
          host.running = { computeMs: 12_000, step: 0 };
          await host.stop();
        } else if (cause === 'its closed tab') {
          await host.save(lease, step);
          await host.leave();
          await world.pass(4000);
        } else {
          await world.act(bag, 'pause');
          await host.sync([released(lease)]);
          await world.act(bag, 'resume');
        }
        expect(await host.status()).toMatchObject({ leased: 0, backoffUntil: null });
      }
    },
  );

  test.for(['after the upkeep', 'before the upkeep', 'from its own sleep'])(
    'a host that returns hours later, %s, keeps its attempts and is charged nothing',
    async (when) => {
      await world.submit(numbered(2));
      const host = await world.host({ cores: 2 });
      host.running = { computeMs: 0, step: 0 };
      await host.sync();
      await host.sync();
      world.now += 3 * HOUR_MS;
      if (when === 'after the upkeep') await extendLeases(world.backend);
      if (when === 'from its own sleep') await world.pass(0);
      expect(await host.sync()).toMatchObject({ revoked: [], leases: [] });
      expect(await host.status()).toMatchObject({ leased: 2, failures: 0 });
    },
  );

  test('silence before an outage and after it still adds up to a hang', async () => {
    await world.submit(numbered(1), { timeoutSeconds: 1 });
    const host = await world.host();
    await host.sync();
    const beat = async (times) => {
      for (let n = 0; n < times; n++) {
        world.now += 15_000;
        await host.sync();
      }
      return (await host.status()).failures;
    };
    // It has hung after twice the timeout and 20 leases: 302 s.
    expect(await beat(15)).toBe(0);
    world.now += 3 * HOUR_MS;
    await extendLeases(world.backend);
    expect(await beat(5)).toBe(0);
    expect(await beat(1)).toBe(1);
  });
});
