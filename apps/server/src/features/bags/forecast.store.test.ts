import { expect, test } from 'vitest';
import { onBothDatabases } from '../../testing/databases.ts';
import { result } from '../../testing/scripted-host.ts';

const tookMs = ({ n }) => (n === 1000 ? 10_000 : 100);
// Slow rows are rare at first, and then all that is left.
const sweep = Array.from({ length: 80 }, (_, i) => ({
  seed: i % 3,
  n: i >= 40 || i % 4 === 0 ? 1000 : 10,
}));

onBothDatabases((world) => {
  /** The ETA after about half of the sweep, over the time that the rest really takes. */
  async function etaRatio(rows) {
    const bag = await world.submit(rows, { policy: 'wq' });
    const hosts = [await world.host(), await world.host(), await world.host()];
    const finished = new Set();
    while (finished.size < 36) {
      await world.pass(10_000);
      for (const host of hosts) {
        await host.finish((lease) => {
          finished.add(lease.index);
          return result(lease, 0, tookMs(sweep[lease.index]));
        });
      }
    }
    const leftMs = sweep.reduce((sum, row, i) => sum + (finished.has(i) ? 0 : tookMs(row)), 0);
    const { etaSeconds } = await world.status(bag);
    await world.act(bag, 'cancel');
    for (const host of hosts) await host.stop();
    return (1000 * etaSeconds) / (leftMs / hosts.length);
  }

  test("a sweep with no cost column gets a far better ETA than its bag's mean gives", async () => {
    const byColumn = await etaRatio(sweep);
    const byMean = await etaRatio(sweep.map(() => null));
    expect(Math.abs(Math.log(byColumn))).toBeLessThan(Math.log(1.25));
    expect(byMean).toBeLessThan(0.5);
  });
});
