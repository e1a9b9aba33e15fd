import { VISITORS } from '../budgets/pools.ts';
import type { Equipment } from '../protocol/common.ts';
import type { Bag, Host, Owner, PolicyMemory, Project, Task } from './records.ts';

type Fixed = 'id' | 'policy' | 'verify' | 'errorTarget' | 'timeoutMs' | 'total' | 'totalCost';

export const NO_EQUIPMENT: Equipment = { webgpu: false, memoryMib: 0 };

export function newProject(id: number): Project {
  return { id, tickets: 1, leadMs: 0 };
}

export function newBag(settings: Pick<Bag, Fixed> & Partial<Bag>): Bag {
  return {
    projectId: 1,
    tickets: 1,
    requires: NO_EQUIPMENT,
    budgetNanos: null,
    atHome: false,
    files: [],
    hasTaskFiles: false,
    deadlineAt: null,
    isWorkflow: false,
    ...settings,
    state: 'running',
    tried: 0,
    blocked: 0,
    running: 0,
    done: 0,
    failed: 0,
    recalled: 0,
    changed: 0,
    repeatable: false,
    hasLongTasks: false,
    hasWithdrawn: false,
    mendedAt: null,
    hit: null,
    segments: null,
    resuming: null,
    recallCause: null,
    repeatsOwed: 0,
    unrepeatable: null,
    openJobs: 0,
    spentNanos: 0,
    reservedNanos: 0,
    leadMs: 0,
    computeMs: 0,
    refereeMs: 0,
    finishedCost: 0,
    finishedAt: null,
    unitMs: null,
    timedResults: 0,
    timedCost: 0,
    unitErrorMs: null,
    forecast: null,
    finishedCosts: [],
  };
}

export function newMemory(): PolicyMemory {
  return { outlook: null, round: null, timetable: null };
}

export function newTask(
  bagId: number,
  index: number,
  cost: number,
  files: Task['files'] = null,
): Task {
  return {
    bagId,
    index,
    cost,
    traits: 0,
    files,
    node: null,
    unmetParents: 0,
    failedParents: 0,
    attempts: [],
    state: 'waiting',
    stateSince: 0,
    decidedBy: null,
    audited: false,
    sampled: false,
    chain: null,
    unchecked: false,
    revision: null,
    doubted: null,
    reservedFor: null,
    reservedUntil: null,
  };
}

export function newOwner(id: number): Owner {
  return {
    id,
    passes: 0,
    strikes: 0,
    checksOwed: 0,
    tied: false,
    unchecked: 0,
    credit: 0,
    pastCredit: 0,
    acceptedMs: 0,
    recentCredit: 0,
    recentAt: 0,
    banned: false,
    formerIds: [],
  };
}

export function newHost(id: number, ownerId: number): Host {
  return {
    id,
    ownerId,
    guest: false,
    referee: false,
    cores: 0,
    abilities: NO_EQUIPMENT,
    pool: VISITORS,
    price: 0,
    network: '',
    trusted: false,
    trustedIn: [],
    vouched: false,
    vouchedIn: [],
    leaseUntil: null,
    leaving: false,
    seenAt: 0,
    held: 0,
    freeAt: [],
    maxHeld: 0,
    cache: null,
    errorsInRow: 0,
    backoffUntil: 0,
    giveBacks: 0,
    benchmark: 1,
    slowness: 1,
    results: 0,
    failures: 0,
    delayTasks: 0,
    failedTasks: 0,
  };
}
