import fc from 'fast-check';
import { expect, test } from 'vitest';
import { onBothDatabases } from '../testing/databases.ts';
import { numbered } from '../testing/world.ts';

const number = fc.oneof(
  fc.constantFrom(0, 0.5, 1, 5e-324, 1e-7, 2 ** 31, 2 ** 53 - 1, 1e12),
  fc.nat(9),
);
const text = fc.oneof(
  fc.json(),
  fc.string({ unit: fc.constantFrom('\0', '\ud800', '"', '\\', '\n', 'é', '1') }),
);
/** Mostly the right shape with extreme values, so that requests get past the parser too. */
const mostly = (shape: fc.Arbitrary<unknown>) =>
  fc.oneof({ weight: 24, arbitrary: shape }, fc.jsonValue());

onBothDatabases((world) => {
  test('whatever a host sends is taken or refused, and never breaks the server', async () => {
    const bag = await world.submit(numbered(2000), { verify: 'adaptive' });
    const hosts = [await world.host(), await world.host()];
    const pick = fc.nat(3);
    const running = fc.record({
      computeMs: number,
      step: number,
      progress: fc.constantFrom(0, 5e-324, 1e-6, 0.5, 1),
    });
    const report = fc.record({
      pick,
      outcome: mostly(fc.constantFrom('result', 'error', 'released')),
      computeMs: mostly(fc.constantFrom(0, 5e-324, 1, 1e12)),
      output: text,
      log: text,
      error: mostly(fc.record({ message: text, stack: text })),
    });
    const sync = fc.record({
      cores: mostly(fc.integer({ min: 0, max: 3 })),
      benchmark: mostly(fc.constantFrom(5e-324, 1, 1e308)),
      holding: fc.array(fc.record({ pick, running: mostly(running) }), { maxLength: 2 }),
      reports: fc.array(report, { maxLength: 3 }),
    });

    const statuses = new Set<number>();
    const property = fc.asyncProperty(fc.nat(1), sync, number, async (which, request, step) => {
      const host = hosts[which];
      world.now += 500;
      const name = (each) => ({
        ...each,
        attemptId: host.held[each.pick]?.attemptId ?? crypto.randomUUID(),
      });
      const json = {
        ...request,
        wait: false,
        holding: request.holding.map(name),
        reports: request.reports.map(name),
      };
      const reply = await world.request('/host/sync', { json, token: host.token });
      statuses.add(reply.status);
      if (reply.ok) host.held = [...(await reply.json()).leases, ...host.held];
      const path = `/host/attempts/${name({ pick: 0 }).attemptId}/checkpoint?step=${step}&progress=1`;
      statuses.add(
        (await world.request(path, { method: 'PUT', body: '', token: host.token })).status,
      );
    });
    await fc.assert(property, { seed: 1, numRuns: 80 });
    expect([...statuses].sort()).toEqual([200, 204, 400]);
    expect((await world.status(bag)).progress).toBeGreaterThanOrEqual(0);
    await expect(world.results(bag)).resolves.toBeInstanceOf(Array);
  });
});
