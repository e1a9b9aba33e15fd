import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Server } from '../../e2e/testing/server.ts';
import { InstantHosts } from '../load/instant-hosts.ts';
import type { Queue } from './contender.ts';

const FLEETS = {
  'Tabgrid, batched': { hosts: 16, batch: 500 },
  'Tabgrid, one a request': { hosts: 256, batch: 1 },
};

export async function tabgridQueue(databaseUrl: string, tasks: number): Promise<Queue> {
  const folder = mkdtempSync(join(tmpdir(), 'tabgrid-bench-'));
  const server = await new Server(folder, [], { env: { DATABASE_URL: databaseUrl } }).start();
  const inputs = { grid: [`n=1..${tasks}`] };
  await server.submit('export default (input) => input', [], { inputs });
  const contenders: Queue['contenders'] = {};
  const fleets: InstantHosts[] = [];
  for (const [name, fleet] of Object.entries(FLEETS)) {
    const hosts = await new InstantHosts(server.url, fleet).register();
    fleets.push(hosts);
    contenders[name] = { finished: () => hosts.finished, work: (signal) => hosts.work(signal) };
  }
  return {
    contenders,
    pid: server.process.child.pid,
    async close() {
      await Promise.all(fleets.map((hosts) => hosts.close()));
      const { done } = (await server.bags())[0]?.tasks ?? {};
      await server.stop();
      rmSync(folder, { recursive: true, force: true });
      const counted = fleets.reduce((sum, hosts) => sum + hosts.finished, 0);
      // A host may finish a task that another's copy has just won.
      if (!done || done < 0.999 * counted) throw new Error(`${counted} counted, ${done} stored`);
    },
  };
}
