// A host of short tasks is leased hundreds at once, and reports most of them before anything else is
// heard of them. Two rows for each lease would be half of all that dispatch writes. So the first
// attempts that wait behind a host's cores share one row, its queue. An attempt leaves the queue, and
// gets rows like any other, as soon as it changes or has a core.

import { type Attempt, newAttempt, WHOLE_TASK } from '@tabgrid/core';
import { max } from 'd3-array';
import type { Query } from 'drizzle-orm';
import { listOf } from '../platform/database/bulk.ts';
import type { Db } from '../platform/database/database.ts';
import { runPrepared } from '../platform/database/driver.ts';
import type { LoadedTask } from './loaded-task.ts';
import { findQueuesWith, type QueueRow, removeQueues, saveQueues } from './sql/queues.ts';

/** This is a stored format. It has all that dispatch needs of a task, so the task's row is not read. */
type Entry = [
  id: string,
  index: number,
  cost: number,
  traits: number,
  rank: number,
  turn: number,
  inputBytes: number,
  ownerId: number,
  network: string,
  witness: 0 | 1,
  leasedAt: number,
  expectedMs: number,
  dueAt: number,
];

function entryOf(task: LoadedTask): Entry {
  const { index, cost, traits, rank, turn, inputBytes } = task;
  const { id, ownerId, network, witness, leasedAt, expectedMs, dueAt } = onlyAttempt(task);
  const lease = [ownerId, network, witness ? 1 : 0, leasedAt, expectedMs, dueAt] as const;
  return [id, index, cost, traits, rank, turn, inputBytes, ...lease];
}

function taskOf(hostId: number, bagId: number, entry: Entry): LoadedTask {
  const [id, index, cost, traits, rank, turn, inputBytes] = entry;
  const [, , , , , , , ownerId, network, witness, leasedAt, expectedMs, dueAt] = entry;
  const task: LoadedTask = {
    bagId,
    index,
    cost,
    traits,
    files: null,
    node: null,
    unmetParents: 0,
    failedParents: 0,
    rank,
    turn,
    state: 'running',
    stateSince: leasedAt,
    decidedBy: null,
    audited: false,
    sampled: false,
    chain: null,
    doubted: null,
    uncheckedBy: null,
    revision: null,
    reservedFor: null,
    reservedUntil: null,
    inputBytes,
    smallInput: null,
    hasParents: false,
    unchecked: false,
    attempts: [],
  };
  const opening = { segment: WHOLE_TASK, ballot: 0, start: null, witness: witness === 1 };
  const attempt = newAttempt(task, opening, { id, hostId, ownerId, network, leasedAt, expectedMs });
  attempt.dueAt = dueAt;
  task.attempts.push(attempt);
  return task;
}

const onlyAttempt = (task: LoadedTask): Attempt => task.attempts[0] as Attempt;

/** Whether an entry would hold all that there is to know of the task. */
export function fitsQueue(task: LoadedTask): boolean {
  if (task.state !== 'running' || task.attempts.length !== 1) return false;
  if (task.files !== null || task.node !== null || task.chain !== null) return false;
  const { state, startedAt, checkpoint, bill, computeMs, toStep } = onlyAttempt(task);
  const isUnheardOf = state === 'leased' && startedAt === null && computeMs === 0;
  return isUnheardOf && checkpoint === null && bill === null && toStep === null;
}

function tasksIn({ hostId, bagId, entries }: QueueRow): LoadedTask[] {
  return (JSON.parse(entries) as Entry[]).map((entry) => taskOf(hostId, bagId, entry));
}

/** For a reader: the task's attempt, if that is in a queue. */
export async function queuedAttempts(db: Db, bagId: number, index: number): Promise<Attempt[]> {
  const rows = await runPrepared<QueueRow>(db, findQueuesWith(bagId, [index]));
  return rows.flatMap(tasksIn).flatMap((task) => (task.index === index ? task.attempts : []));
}

export interface Queue {
  readonly hostId: number;
  readonly bagId: number;
  readonly tasks: Set<LoadedTask>;
  hasChanged: boolean;
}

/** The queues that a transaction has loaded. Each is loaded whole, and written once. */
export class Queues {
  readonly #ofHosts = new Map<number, Map<number, Queue>>();

  /** Returns its tasks, unless the queue is here already. */
  adopt(row: QueueRow): { queue: Queue; tasks: LoadedTask[] } | undefined {
    if (this.#ofHosts.get(row.hostId)?.has(row.bagId)) return undefined;
    const queue = this.of(row.hostId, row.bagId);
    const tasks = tasksIn(row);
    for (const task of tasks) queue.tasks.add(task);
    return { queue, tasks };
  }

  /** A queue that was not loaded is taken to be empty. */
  of(hostId: number, bagId: number): Queue {
    const own = this.#ofHosts.get(hostId) ?? new Map<number, Queue>();
    const known = own.get(bagId);
    if (known) return known;
    const queue = { hostId, bagId, tasks: new Set<LoadedTask>(), hasChanged: false };
    this.#ofHosts.set(hostId, own.set(bagId, queue));
    return queue;
  }

  all(): Queue[] {
    return [...this.#ofHosts.values()].flatMap((own) => [...own.values()]);
  }

  saving(): (Query | undefined)[] {
    const changed = this.all().filter((queue) => queue.hasChanged);
    const rows = changed
      .filter((queue) => queue.tasks.size > 0)
      .map(({ hostId, bagId, tasks }) => ({
        hostId,
        bagId,
        indexes: listOf(Array.from(tasks, (task) => task.index)),
        dueAt: max(tasks, (task) => onlyAttempt(task).dueAt) ?? 0,
        entries: JSON.stringify(Array.from(tasks, entryOf)),
      }));
    return [saveQueues(rows), removeQueues(changed.filter((queue) => queue.tasks.size === 0))];
  }
}
