import { parseScenario, simulate } from '@tabgrid/simulator';
import { range } from 'd3-array';
import { expect, test } from 'vitest';
import { onQuickerDatabase } from '../../testing/databases.ts';
import { WorkingHost, work } from './testing/working-host.ts';

onQuickerDatabase((world) => {
  const put = (path: string, json: unknown) => world.call(path, { method: 'PUT', json });
  const rows = (count: number, seconds: (n: number) => number) =>
    range(count).map((n) => ({ n, seconds: seconds(n), cost: seconds(n) }));

  async function join(network: number, traits: { cores: number; benchmark: number }) {
    const headers = { 'x-forwarded-for': `10.0.${network}.1` };
    return new WorkingHost(await world.host({ ...traits, headers }));
  }

  test.for(['wqr-psm', 'wq'])(
    'under %s, a replay agrees with a run that had a pause, a rival, paid hosts and trust',
    { timeout: 120_000 },
    async (policy) => {
      const trusted = await join(1, { cores: 2, benchmark: 1 });
      const stranger = await join(2, { cores: 1, benchmark: 0.5 });
      const paid = await join(3, { cores: 2, benchmark: 2 });
      const crowd = [trusted, stranger, paid];
      await put('/pools/cloud', { price: 360 });
      await put(`/hosts/${paid.host.id}/pool`, { pool: 'cloud' });
      await put(`/hosts/${trusted.host.id}/trust`, { trusted: true });
      await world.submit(
        rows(60, () => 10),
        { tickets: 2 },
      );
      await work(world, crowd, 5);

      const settings = { policy, verify: 'quorum:2', budget: 50, deadline: 100 };
      const bag = await world.submit(
        rows(40, (n) => 4 + 2 * (n % 4)),
        settings,
      );
      await work(world, crowd, 140);
      await world.act(bag, 'pause');
      await work(world, crowd, 50);
      await world.act(bag, 'resume');
      for (let i = 0; i < 60 && (await world.status(bag)).state !== 'done'; i++)
        await work(world, crowd, 5);
      const asItRan = await world.call(`/bags/${bag}/scenario`);

      await put(`/hosts/${trusted.host.id}/trust`, { trusted: false });
      await put(`/hosts/${paid.host.id}/trust`, { trusted: true });
      await put('/pools/cloud', { price: 7200 });
      await put(`/bags/${bag}/budget`, { budget: 900 });
      await world.call('/projects/main', { method: 'PATCH', json: { tickets: 9 } });
      stranger.host.cores = 8;
      await work(world, crowd, 4);
      await paid.host.stop();
      await world.pass(60_000);
      const scenario = await world.call(`/bags/${bag}/scenario`);
      expect(scenario).toEqual(asItRan);

      const { measured } = scenario;
      const replay = (changed = {}) =>
        simulate(parseScenario({ ...scenario, ...changed }), { ...measured, seeds: 5 });
      const { makespan, cost = 0, lateTasks } = replay();
      expect(Math.abs(makespan / measured.makespan - 1)).toBeLessThan(0.1);
      expect(Math.abs(cost / measured.cost - 1)).toBeLessThan(0.15);
      expect(lateTasks).toBeGreaterThan(0);
      expect(measured.gaps).toEqual([]);
      for (const without of [{ changes: [] }, { rivals: [] }])
        expect(replay(without).makespan / measured.makespan).toBeLessThan(0.9);
    },
  );
});
