// The second half of a sync: the store shows each bag's policy its windows.
import type { Claim, Host } from '@tabgrid/core';
import { waitingTasks } from '@tabgrid/core';
import {
  CROWD_SIZE,
  hasRoom,
  idleCores,
  leaseCopies,
  leaseOffers,
  makesCopies,
  offerWindow,
  RUNNING_WINDOW,
  type Situation,
} from '@tabgrid/scheduler';
import { sort } from 'd3-array';
import { bagIsRunning, hostIsPresent, queueOrder, tasksOf } from '../store/conditions.ts';
import type { WorkingSet } from '../store/working-set.ts';

/** Keeps one transaction short. A host left wanting asks again at once. */
const MAX_OFFERS = 8_192;

async function assignOffers(set: WorkingSet, asking: Host[], at: Situation): Promise<Claim[]> {
  const limit = Math.min(offerWindow(asking, at), waitingTasks(at.bag), MAX_OFFERS);
  if (limit === 0) return [];
  const where = tasksOf(at.bag.id, 'waiting');
  return leaseOffers(await set.loadTasks({ where, orderBy: queueOrder, limit }), asking, at);
}

async function assignCopies(set: WorkingSet, asking: Host[], at: Situation): Promise<Claim[]> {
  const idle = asking.filter((host) => idleCores(host) > 0);
  if (idle.length === 0 || !makesCopies(at)) return [];
  const where = tasksOf(at.bag.id, 'running');
  const running = await set.loadTasks({ where, orderBy: queueOrder, limit: RUNNING_WINDOW });
  return leaseCopies(running, idle, at);
}

export async function assignWork(set: WorkingSet, hosts: readonly Host[]): Promise<Claim[]> {
  if (!hosts.some((host) => hasRoom(set, host))) return [];
  // The bag with the fewest tasks out goes first, so that a new bag need not wait for an old one.
  const running = (await set.loadBags(bagIsRunning)).filter((bag) => bag.state === 'running');
  if (running.length === 0) return [];
  const bags = sort(running, (bag) => bag.running);

  const others = await set.loadHosts(hostIsPresent, CROWD_SIZE);
  const crowd = [...new Set([...hosts, ...others])].filter((host) => host.cores > 0);
  const granted: Claim[][] = [];
  for (const assign of [assignOffers, assignCopies]) {
    for (const bag of bags) {
      const asking = hosts.filter((host) => hasRoom(set, host));
      granted.push(await assign(set, asking, { ledger: set, bag, crowd }));
    }
  }
  return granted.flat();
}
