import type { Attempt, Claim, Task, TaskState } from '@tabgrid/core';
import { noteTaskChange, type Wakeups } from '@tabgrid/engine';
import { group } from 'd3-array';
import type { Query } from 'drizzle-orm';
import { isOfTasks } from '../platform/database/bulk.ts';
import type { Db } from '../platform/database/database.ts';
import { runPrepared } from '../platform/database/driver.ts';
import { RecordReader, type Stored } from '../platform/database/records.ts';
import { isUntried, type LoadedTask, taskReader } from './loaded-task.ts';
import { fitsQueue, type Queue, Queues } from './queues.ts';
import { attempts } from './schema/schema.ts';
import { findQueuesWith, type QueueRow } from './sql/queues.ts';
import { TaskWrites } from './task-writes.ts';

const attemptReader = new RecordReader<Attempt>(attempts);

/** A task, and how it is stored: as rows, of which these are copies, or in a queue. */
interface Held {
  readonly task: LoadedTask;
  row?: LoadedTask;
  attemptRows: Attempt[];
  queue?: Queue;
  isTouched: boolean;
  /** Its first attempt has a core, so readers must find a row for it. */
  isOnCore: boolean;
}

/** What saving a task needs to know of the rest of the ledger. */
export interface Saving {
  readonly wakeups: Wakeups;
  rankOf(task: Task): number;
  mayQueue(attempt: Attempt): boolean;
  moved(task: Task, from: TaskState): void;
}

/** Core changes a chain in place. */
const copyOf = (task: LoadedTask): LoadedTask => ({
  ...task,
  chain: task.chain && structuredClone(task.chain),
});

const QUEUED = { state: 'running', reservedFor: null } as const;
const NO_ROWS: Attempt[] = [];

/** The tasks that a transaction has loaded, each with all of its attempts. */
export class TaskSet {
  readonly queues = new Queues();
  readonly #tx: Db;
  readonly #ofBags = new Map<number, Map<number, Held>>();
  readonly #touched: Held[] = [];

  constructor(tx: Db) {
    this.#tx = tx;
  }

  touch({ bagId, index }: Task): void {
    const held = this.#find(bagId, index) as Held;
    if (!held.isTouched) this.#touched.push(held);
    held.isTouched = true;
  }

  expectRunning({ task }: Claim): void {
    const held = this.#find(task.bagId, task.index) as Held;
    held.isOnCore = true;
    if (held.queue) this.touch(task);
  }

  #find(bagId: number, index: number): Held | undefined {
    return this.#ofBags.get(bagId)?.get(index);
  }

  #hold(task: LoadedTask, row?: LoadedTask, queue?: Queue): Held {
    const held = { task, row, attemptRows: NO_ROWS, queue, isTouched: false, isOnCore: false };
    if (!this.#ofBags.has(task.bagId)) this.#ofBags.set(task.bagId, new Map());
    this.#ofBags.get(task.bagId)?.set(task.index, held);
    return held;
  }

  /** Returns the tasks of those queues that were not here yet. */
  adoptQueues(rows: readonly QueueRow[]): LoadedTask[] {
    return rows.flatMap((row) => {
      const { queue, tasks = [] } = this.queues.adopt(row) ?? {};
      for (const task of tasks) this.#hold(task, undefined, queue);
      return tasks;
    });
  }

  /** For rows that did not come through `offers`. One that looks untried may be in a host's queue. */
  async adoptQueuesOf(rows: readonly Stored[]): Promise<LoadedTask[]> {
    const doubtful = (rows as unknown as LoadedTask[]).filter(
      (row) => isUntried(row) && row.node === null && !this.#find(row.bagId, row.index),
    );
    const found: QueueRow[] = [];
    for (const [bagId, some] of group(doubtful, (row) => row.bagId)) {
      const indexes = some.map((row) => row.index);
      found.push(...(await runPrepared<QueueRow>(this.#tx, findQueuesWith(bagId, indexes))));
    }
    return this.adoptQueues(found);
  }

  /** A task that is already here stays as it is, since it may have changed. */
  async adopt(rows: readonly Stored[]): Promise<LoadedTask[]> {
    const tried: Held[] = [];
    const found = rows.map((row) => {
      const known = this.#find(row.bagId as number, row.index as number);
      if (known) return known.task;
      const task = taskReader.decode(row) as LoadedTask & { attempts: Attempt[] };
      task.attempts = [];
      const held = this.#hold(task, copyOf(task));
      // A task that has never changed state has never been leased.
      if (task.stateSince > 0) tried.push(held);
      return task;
    });
    if (tried.length > 0) await this.#loadAttempts(tried);
    return found;
  }

  async #loadAttempts(of: readonly Held[]): Promise<void> {
    const where = isOfTasks(
      attempts.taskIndex,
      of.map(({ task }) => task),
    );
    for (const row of await attemptReader.read(this.#tx, { where })) {
      const attempt = attemptReader.decode(row);
      this.#find(attempt.bagId, attempt.taskIndex)?.task.attempts.push(attempt);
    }
    for (const held of of) {
      held.task.attempts.sort((a, b) => (a.id < b.id ? -1 : 1));
      held.attemptRows = held.task.attempts.map((attempt) => ({ ...attempt }));
    }
  }

  /** The statements that write the tasks touched since the last call. Queues are written apart. */
  saving({ wakeups, rankOf, mayQueue, moved }: Saving): (Query | undefined)[] {
    if (this.#touched.length === 0) return [];
    const writes = new TaskWrites(wakeups);
    for (const held of this.#touched.splice(0)) {
      const { task, row, queue } = held;
      const before = row ?? QUEUED;
      held.isTouched = false;
      noteTaskChange(wakeups, task, before);
      if (before.state !== task.state) moved(task, before.state);
      const leavesOffers = row !== undefined && isUntried(row) && !isUntried(task);
      if (leavesOffers) writes.leftOffers.push(row);
      if (queue) queue.hasChanged = true;

      const first = task.attempts[0] as Attempt;
      if (
        (queue || leavesOffers) &&
        !held.isOnCore &&
        fitsQueue(task) &&
        (queue || mayQueue(first))
      ) {
        held.row = undefined;
        held.queue = this.queues.of(first.hostId, task.bagId);
        held.queue.tasks.add(task);
        held.queue.hasChanged = true;
        continue;
      }
      queue?.tasks.delete(task);
      // An untried task keeps the rank under which it is on offer.
      if (!isUntried(task)) task.rank = rankOf(task);
      writes.add(task, row, held.attemptRows);
      held.queue = undefined;
      held.row = copyOf(task);
      held.attemptRows = task.attempts.map((attempt) => ({ ...attempt }));
    }
    return writes.statements();
  }
}
