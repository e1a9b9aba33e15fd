import type { Bag, Host, Task } from './records.ts';

export function newBag(settings: Pick<Bag, 'id' | 'policy' | 'total' | 'totalCost'>): Bag {
  return {
    ...settings,
    state: 'running',
    running: 0,
    done: 0,
    failed: 0,
    finishedCost: 0,
    finishedAt: null,
    unitMs: null,
    timedResults: 0,
    timedCost: 0,
    round: null,
  };
}

export function newTask(bagId: number, index: number, cost: number): Task {
  return {
    bagId,
    index,
    cost,
    attempts: [],
    state: 'waiting',
    stateSince: 0,
    decidedBy: null,
    reservedFor: null,
    reservedUntil: null,
  };
}

export function newHost(id: number, ownerId: number): Host {
  return {
    id,
    ownerId,
    cores: 0,
    leaseUntil: null,
    leaving: false,
    seenAt: 0,
    held: 0,
    freeAt: [],
    benchmark: 1,
    slowness: 1,
    results: 0,
    failures: 0,
    delayTasks: 0,
    failedTasks: 0,
  };
}
