import { sum } from 'd3-array';
import { type Fleet, InstantHosts } from '../load/instant-hosts.ts';
import { startProcesses } from '../load/processes.ts';
import type { Queue } from './contender.ts';

/** A scheduler that put off all second votes would be measured on the cheaper half of the work. */
const LEAST_PAIRED_SHARE = 0.8;

export async function tabgridQueue(
  databaseUrl: string,
  name: string,
  fleet: Fleet,
  votes: number,
): Promise<Queue> {
  const { server, pids, submit, close } = await startProcesses(databaseUrl);
  const hosts = new InstantHosts(server.url, fleet);
  const verify = votes === 1 ? 'none' : `quorum:${votes}`;
  let added = 0;
  return {
    contenders: { [name]: { finished: () => hosts.finished, work: (stop) => hosts.work(stop) } },
    pid: pids[0],
    // What is left of the last bag is cancelled, so that the hosts always work on one bag.
    async add(tasks) {
      const [last] = await server.bags();
      if (last) await server.act(last.id, 'cancel');
      await submit(tasks + added - hosts.finished, { verify });
      added += tasks;
    },
    async close() {
      const stored = votes * sum(await server.bags().finally(close), ({ tasks }) => tasks.done);
      const least = votes === 1 ? hosts.finished : LEAST_PAIRED_SHARE * hosts.finished;
      if (stored < least || stored > hosts.finished) {
        console.warn(`${name}: ${hosts.finished} results were counted, and ${stored} accepted.`);
        process.exitCode = 1;
      }
    },
  };
}
