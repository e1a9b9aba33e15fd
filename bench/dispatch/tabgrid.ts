import { BATCHING, InstantHosts } from '../load/instant-hosts.ts';
import { startRig } from '../load/rig.ts';
import type { Contender, Queue } from './contender.ts';

export async function tabgridQueue(databaseUrl: string, tasks: number): Promise<Queue> {
  const rig = await startRig(databaseUrl);
  const bag = await rig.submit(tasks);
  const batching = new InstantHosts(rig.server.url, BATCHING);
  const single = new InstantHosts(rig.server.url, { hosts: 256, batch: 1 });
  const contender = (hosts: InstantHosts): Contender => ({
    finished: () => hosts.finished,
    work: (signal) => hosts.work(signal),
  });
  return {
    contenders: {
      'Tabgrid, batched': contender(batching),
      'Tabgrid, one a request': contender(single),
    },
    pid: rig.pid,
    async close() {
      const { done } = (await rig.server.status(bag)).tasks;
      await rig.close();
      const counted = batching.finished + single.finished;
      if (done !== counted) throw new Error(`${counted} results were counted, and ${done} stored`);
    },
  };
}
