import { expect, test } from 'vitest';
import { hosts } from '../store/schema/schema.ts';
import { onBothDatabases } from '../testing/databases.ts';
import { numbered } from '../testing/world.ts';
import { keepUp } from './upkeep.ts';

const HOUR_MS = 3_600_000;

onBothDatabases((world) => {
  test.each(['while it runs', 'before it starts'])(
    'when the clock steps back %s, the server keeps its heartbeat and the length of a lease',
    async (when) => {
      await world.submit(numbered(1));
      await (await world.host()).sync();
      const { heartbeatMs, leaseMs } = world.backend.rules;
      const leaseLeftMs = async () =>
        Number((await world.backend.db.select().from(hosts))[0]?.leaseUntil) - world.now;
      const leaseIsWhole = () => expect.poll(leaseLeftMs, { timeout: 30_000 }).toBe(leaseMs);

      world.now += when === 'before it starts' ? -HOUR_MS : 1;
      const stop = new AbortController();
      const upkeep = keepUp(world.backend, false, stop.signal);
      try {
        await leaseIsWhole();
        if (when === 'while it runs') world.now -= HOUR_MS;
        await leaseIsWhole();
      } finally {
        stop.abort();
        await upkeep;
      }
      expect(world.backend.rules.heartbeatMs).toBe(heartbeatMs);
    },
  );
});
