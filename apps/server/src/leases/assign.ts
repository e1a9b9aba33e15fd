// The second half of a sync: the store shows each bag's policy its windows.
import type { Bag, Claim, Host, Task } from '@tabgrid/core';
import { untriedTasks, waitingTasks } from '@tabgrid/core';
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
import { and } from 'drizzle-orm';
import {
  bagIsRunning,
  hostIsPresent,
  queueOrder,
  taskIsReturned,
  taskIsUntried,
  tasksOf,
} from '../store/conditions.ts';
import type { WorkingSet } from '../store/working-set.ts';

/** Keeps one transaction short. A host left wanting asks again at once. */
const MAX_OFFERS = 8_192;

/** The head of the bag's tasks that have been leased before and wait again. */
export async function loadReturned(set: WorkingSet, bag: Bag, limit: number): Promise<Task[]> {
  if (waitingTasks(bag) === untriedTasks(bag)) return [];
  const where = and(tasksOf(bag.id, 'waiting'), taskIsReturned);
  return set.loadTasks({ where, orderBy: queueOrder, limit });
}

async function loadUntried(set: WorkingSet, bag: Bag, limit: number): Promise<Task[]> {
  if (untriedTasks(bag) === 0) return [];
  const where = and(tasksOf(bag.id, 'waiting'), taskIsUntried);
  return set.loadTasks({ where, orderBy: queueOrder, limit });
}

export async function loadCrowd(set: WorkingSet, asking: readonly Host[]): Promise<Host[]> {
  const others = await set.loadHosts(hostIsPresent, CROWD_SIZE);
  return [...new Set([...asking, ...others])].filter((host) => host.cores > 0 && host.maxHeld > 0);
}

async function assignOffers(set: WorkingSet, asking: Host[], at: Situation): Promise<Claim[]> {
  const limit = Math.min(offerWindow(asking, at), MAX_OFFERS);
  if (limit === 0) return [];
  const returned = await loadReturned(set, at.bag, limit);
  return leaseOffers([...returned, ...(await loadUntried(set, at.bag, limit))], asking, at);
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

  const crowd = await loadCrowd(set, hosts);
  const granted: Claim[][] = [];
  for (const assign of [assignOffers, assignCopies]) {
    for (const bag of bags) {
      const asking = hosts.filter((host) => hasRoom(set, host));
      granted.push(await assign(set, asking, { ledger: set, bag, crowd }));
    }
  }
  return granted.flat();
}
