import { expect, test, vi } from 'vitest';
import { onBothDatabases } from '../../testing/databases.ts';
import { listed, resultWithFile, sha256 } from '../../testing/result-files.ts';
import { result } from '../../testing/scripted-host.ts';
import { numbered } from '../../testing/world.ts';

const KIB = 1024;
const MIB = 1024 * KIB;
const from = (address) => ({ cores: 8, headers: { 'x-forwarded-for': address } });

onBothDatabases((world) => {
  async function busyHost(traits) {
    const host = await world.host(traits);
    await host.sync();
    return host;
  }

  function announce({ token }, { attemptId }) {
    const files = [{ name: 'out.bin', hash: sha256(attemptId), sizeBytes: 256 * MIB }];
    return world.call(`/host/attempts/${attemptId}/files`, { token, json: { files } });
  }

  /** Leaves a host room for two uploads of 100 KiB, and a network for three. */
  function shrinkLimits() {
    Object.assign(world.backend.limits, {
      checkpointBytes: 100 * KIB,
      resultBytes: 100 * KIB,
      resultFiles: 1,
      pendingBytesPerHost: 200 * KIB,
      pendingBytesPerNetwork: 300 * KIB,
    });
  }
  const large = (letter = 'x') => letter.repeat(100 * KIB);

  test('a host can announce 2 GiB of files and a network 8 GiB, until their attempts end', async () => {
    await world.submit(numbered(60));
    const greedy = await busyHost({ ...from('192.0.2.1'), cores: 9 });
    await greedy.save(greedy.held[0], 1);
    await greedy.sync();
    for (const lease of greedy.held.slice(0, 8)) await announce(greedy, lease);
    await expect(announce(greedy, greedy.held[8])).rejects.toThrow(/^429.*pendingBytesPerHost/);

    for (const address of ['192.0.2.2', '192.0.2.3', '192.0.2.4']) {
      const host = await busyHost(from(address));
      for (const lease of host.held) await announce(host, lease);
    }
    const neighbour = await busyHost(from('192.0.2.5'));
    const [lease] = neighbour.held;
    await expect(announce(neighbour, lease)).rejects.toThrow(/^429.*pendingBytesPerNetwork/);
    const distant = await busyHost(from('198.51.100.1'));
    await announce(distant, distant.held[0]);
    const own = await busyHost({
      headers: { ...from('192.0.2.6').headers, ...(await world.signIn()) },
    });
    await announce(own, own.held[0]);

    await greedy.stop();
    expect((await announce(neighbour, lease)).missing).toHaveLength(1);
  });

  test('files that have arrived count until they are reported, even after their lease', async () => {
    shrinkLimits();
    await world.submit(numbered(3));
    const host = await busyHost({ cores: 3 });
    const [a, b, c] = host.held;
    const report = await resultWithFile(world, host, a, large('a'));
    await resultWithFile(world, host, b, large('b'));
    await world.pass(60_000);
    await expect(resultWithFile(world, host, c, large('c'))).rejects.toThrow(/^429/);
    await host.sync([report]);
    await resultWithFile(world, host, c, large('c'));
  });

  test('the same file cannot be sent many times at once', async () => {
    shrinkLimits();
    await world.submit(numbered(1));
    const { token, held } = await busyHost({});
    const file = listed('out.txt', large());
    const path = `/host/attempts/${held[0].attemptId}/files`;
    await world.call(path, { token, json: { files: [file] } });
    const streams = [];
    const statuses = [];
    const send = async () => {
      const body = new ReadableStream({ start: (stream) => streams.push(stream) });
      statuses.push(
        (await world.request(`${path}/${file.hash}`, { token, method: 'PUT', body })).status,
      );
    };
    const sending = Promise.all([send(), send(), send()]);
    await vi.waitFor(() => expect(statuses).toEqual([429]), { timeout: 30_000 });
    for (const stream of streams) {
      stream.enqueue(Buffer.from(large()));
      stream.close();
    }
    await sending;
    expect(statuses).toEqual([429, 204, 204]);
  });

  test("a host's and a network's checkpoints are bounded, and never keep result files out", async () => {
    shrinkLimits();
    await world.submit(numbered(5));
    const host = await busyHost({ cores: 3 });
    const neighbour = await busyHost({ cores: 2 });
    const [a, b, c] = host.held;
    for (const step of [1, 2]) for (const lease of [a, b]) await host.save(lease, step, large());
    await expect(host.save(c, 1, large())).rejects.toThrow(/^429.*pendingBytesPerHost/);
    await neighbour.save(neighbour.held[0], 1, large());
    await expect(neighbour.save(neighbour.held[1], 1, large())).rejects.toThrow(
      /^429.*pendingBytesPerNetwork/,
    );

    await host.sync([await resultWithFile(world, host, a, large())]);
    await host.save(c, 1, large('c'));
    expect(await host.restore(c)).toBe(large('c'));
  });

  test("logs are cut short past a host's or a network's hourly limit, and results still count", async () => {
    Object.assign(world.backend.limits, {
      logBytesPerHost: 20 * KIB,
      logBytesPerNetwork: 30 * KIB,
    });
    const bag = await world.submit(numbered(5));
    const [first, second] = [await busyHost({ cores: 3 }), await busyHost({ cores: 2 })];
    const log = 'x'.repeat(10 * KIB);
    const kept = [];
    for (const host of [first, second]) {
      for (const lease of [...host.held]) {
        await host.send({ ...host.requestFor([{ ...result(lease), log }]), draining: true });
        const [attempt] = (await world.story(bag, lease.index)).attempts;
        kept.push(attempt.log === log || attempt.log.match(/^x{256}\n.* limit (\w+)/)?.[1]);
      }
    }
    expect(kept).toEqual([true, true, 'logBytesPerHost', true, 'logBytesPerNetwork']);
    expect((await world.status(bag)).state).toBe('done');
  });

  test("a bag's inputs are bounded, when it is submitted and when it is extended", async () => {
    const grid = ['n=1..1000000', `text=${'x'.repeat(100 * KIB)}`];
    await expect(world.submit([], { inputs: { grid } })).rejects.toThrow(/^413.*bagInputBytes/);

    // Each row is {"n":0}, of 7 bytes.
    world.backend.limits.bagInputBytes = 5 * 7;
    await expect(world.submit(numbered(6))).rejects.toThrow(/^413.*bagInputBytes/);
    const bag = await world.submit(numbered(3));
    const extend = (count) =>
      world.call(`/bags/${bag}/extend`, { json: { inputs: { rows: numbered(count) } } });
    await extend(2);
    await expect(extend(1)).rejects.toThrow(/^413.*bagInputBytes/);
    expect(await world.call('/bags')).toMatchObject([{ tasks: { total: 5 } }]);
  });

  test('a bag whose results pass the limit is paused, says why, and can be resumed', async () => {
    world.backend.limits.bagResultBytes = 1000;
    const bag = await world.submit(numbered(4));
    const host = await busyHost({ cores: 3 });
    const [a, b] = host.held;
    await host.sync([{ ...result(a), log: 'x'.repeat(600) }]);
    const reply = await host.sync([await resultWithFile(world, host, b, 'x'.repeat(600))]);
    expect(reply.leases).toEqual([]);
    expect(host.held).toEqual([]);
    expect(await world.status(bag)).toMatchObject({
      state: 'paused',
      tasks: { done: 2 },
      notices: [{ kind: 'full', message: expect.stringContaining('bagResultBytes (1,000)') }],
    });

    world.backend.limits.bagResultBytes = 2000;
    await world.act(bag, 'resume');
    await host.sync();
    await host.finish();
    expect(await world.status(bag)).toMatchObject({ state: 'done', notices: [] });
  });
});
