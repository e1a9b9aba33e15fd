import { randomBytes } from 'node:crypto';
import { gunzipSync } from 'node:zlib';
import { GZIP_VERSION, makePatch } from '@tabgrid/core';
import { expect, test } from 'vitest';
import { onBothDatabases } from '../../testing/databases.ts';
import { numbered } from '../../testing/world.ts';

const earlier = Buffer.concat([Buffer.of(2), randomBytes(100_000)]);
const later = Buffer.concat([Buffer.of(2), Buffer.alloc(50_000), earlier.subarray(1)]);

onBothDatabases((world) => {
  async function visitor() {
    const host = await world.host();
    const [lease] = (await host.sync()).leases;
    const { token } = host;
    return {
      host,
      lease,
      async patch(since: number, from = earlier, { attemptId } = lease) {
        const body = Buffer.concat(await makePatch(from, later, async () => {}));
        const path = `/host/attempts/${attemptId}/checkpoint-changes?step=9&since=${since}`;
        return (await world.request(path, { method: 'PUT', body, token })).status;
      },
      async kept() {
        const reply = await world.request(`/host/attempts/${lease.attemptId}/checkpoint`, {
          token,
        });
        const bytes = Buffer.from(await reply.arrayBuffer());
        return bytes[0] === GZIP_VERSION ? gunzipSync(bytes.subarray(1)) : bytes;
      },
    };
  }

  test('changes make a whole checkpoint, also from one that the attempt was handed', async () => {
    await world.submit(numbered(1), { policy: 'wq' });
    const first = await visitor();
    await first.host.save(first.lease, 1, earlier);
    await first.host.stop();
    const second = await visitor();
    expect(await second.patch(1)).toBe(204);
    expect(later.equals(await second.kept())).toBe(true);
  });

  test("changes from another step, other bytes or another's attempt lose nothing", async () => {
    await world.submit(numbered(2), { policy: 'wq' });
    const [own, stranger] = [await visitor(), await visitor()];
    await own.host.save(own.lease, 1, earlier);
    const refusals = [
      await own.patch(2),
      await own.patch(1, later),
      await stranger.patch(1, earlier, own.lease),
    ];
    world.backend.limits.checkpointBytes = later.length - 1;
    expect([...refusals, await own.patch(1)]).toEqual([409, 409, 409, 409]);
    expect(earlier.equals(await own.kept())).toBe(true);
  });

  test('a lease says how much computing its checkpoint holds, over every visit', async () => {
    await world.submit(numbered(1), { policy: 'wq', maxSeconds: 60 });
    for (const step of [1, 2]) {
      const { host, lease } = await visitor();
      world.now += 3000;
      const path = `/host/attempts/${lease.attemptId}/checkpoint?step=${step}&computeMs=2500`;
      await world.call(path, { method: 'PUT', body: earlier, token: host.token });
      await host.stop();
    }
    const { leases, bags } = await (await world.host()).sync();
    expect([leases[0].checkpoint.totalMs, bags[0].mostComputeMs]).toEqual([5000, 60_000]);
  });
});
