import type { Attempt, SizedFile, Task } from '@tabgrid/core';
import { getTableColumns, type SQL, sql } from 'drizzle-orm';
import { insertRows, isAmong, isAnyOf, keysOf, updateRows } from '../database/bulk.ts';
import type { Db } from '../database/database.ts';
import { attempts, checkpoints, tasks } from '../database/schema.ts';
import type { Wakeups } from '../leases/parking.ts';

export type LoadedTask = Omit<Task, 'files'> & {
  readonly inputBytes: number;
  readonly hasParents: boolean;
  readonly files: readonly SizedFile[] | null;
};

export interface TaskQuery {
  where: SQL | undefined;
  orderBy?: SQL;
  limit?: number;
}

const { input, rank, turn, name, parents, stage, critical, ...taskColumns } =
  getTableColumns(tasks);
const TASK_CHANGES = [
  'state',
  'stateSince',
  'unmetParents',
  'failedParents',
  'decidedBy',
  'audited',
  'unchecked',
  'revision',
  'reservedFor',
  'reservedUntil',
] as const;
const ATTEMPT_CHANGES = keysOf(attempts).filter((key) => key !== 'id');

export const keyOf = (bagId: number, index: number): string => `${bagId}/${index}`;

/** The tasks that a transaction has loaded, each with all of its attempts. */
export class TaskSet {
  readonly #tx: Db;
  readonly #tasks = new Map<string, LoadedTask>();
  readonly #touched = new Set<Task>();
  /** Each task's and attempt's row as the database has it. */
  readonly #storedTasks = new Map<Task, Task>();
  readonly #storedAttempts = new Map<Attempt, Attempt>();

  constructor(tx: Db) {
    this.#tx = tx;
  }

  touch(task: Task): void {
    this.#touched.add(task);
  }

  async load({ where, orderBy, limit }: TaskQuery): Promise<LoadedTask[]> {
    const query = this.#tx
      .select({
        ...taskColumns,
        inputBytes: sql<number>`octet_length(${input})`,
        hasParents: sql<boolean>`${parents} is not null`,
      })
      .from(tasks)
      .where(where)
      .$dynamic();
    if (orderBy) query.orderBy(orderBy);
    if (limit) query.limit(limit);

    const fresh: LoadedTask[] = [];
    const found = (await query).map((row) => {
      const known = this.#tasks.get(keyOf(row.bagId, row.index));
      if (known) return known;
      const task = { ...row, attempts: [] };
      this.#tasks.set(keyOf(task.bagId, task.index), task);
      this.#storedTasks.set(task, { ...task });
      fresh.push(task);
      return task;
    });
    // A task that has never changed state has never been leased.
    await this.#loadAttempts(fresh.filter((task) => task.stateSince > 0));
    return found;
  }

  async #loadAttempts(of: readonly Task[]): Promise<void> {
    if (of.length === 0) return;
    const keys = of.map(({ bagId, index }) => ({ bagId, taskIndex: index }));
    const rows = await this.#tx
      .select()
      .from(attempts)
      .where(isAmong(attempts, ['bagId', 'taskIndex'], keys));
    for (const attempt of rows.sort((a, b) => (a.id < b.id ? -1 : 1))) {
      this.#tasks.get(keyOf(attempt.bagId, attempt.taskIndex))?.attempts.push(attempt);
      this.#storedAttempts.set(attempt, { ...attempt });
    }
  }

  /** Writes what changed, so that later queries see it, and notes which hosts should hear of it. */
  async flush(wakeups: Wakeups, rankOf: (task: Task) => number): Promise<void> {
    const changedTasks: (Omit<Task, 'files'> & { rank: number })[] = [];
    const changedAttempts: Attempt[] = [];
    const newAttempts: Attempt[] = [];
    const spareCheckpoints = new Set<string>();

    for (const task of this.#touched) {
      const before = this.#storedTasks.get(task);
      if (TASK_CHANGES.some((key) => task[key] !== before?.[key])) {
        changedTasks.push({ ...task, rank: rankOf(task) });
      }
      if (task.state === 'waiting' && before?.state !== 'waiting') wakeups.offers += 1;
      if (task.reservedFor && task.reservedFor !== before?.reservedFor) {
        wakeups.hostIds.add(task.reservedFor);
      }
      this.#storedTasks.set(task, { ...task });

      for (const attempt of task.attempts) {
        const stored = this.#storedAttempts.get(attempt);
        if (stored?.checkpoint) spareCheckpoints.add(stored.checkpoint.id);
        if (!stored) newAttempts.push(attempt);
        else if (ATTEMPT_CHANGES.some((key) => attempt[key] !== stored[key])) {
          changedAttempts.push(attempt);
          if (attempt.state !== stored.state) wakeups.hostIds.add(attempt.hostId);
        }
        this.#storedAttempts.set(attempt, { ...attempt });
      }
      for (const { checkpoint } of task.attempts)
        if (checkpoint) spareCheckpoints.delete(checkpoint.id);
    }
    this.#touched.clear();

    await updateRows(this.#tx, tasks, changedTasks, {
      by: ['bagId', 'index'],
      set: [...TASK_CHANGES, 'rank'],
    });
    await updateRows(this.#tx, attempts, changedAttempts, { by: ['id'], set: ATTEMPT_CHANGES });
    await insertRows(this.#tx, attempts, newAttempts);
    if (spareCheckpoints.size > 0) {
      await this.#tx.delete(checkpoints).where(isAnyOf(checkpoints.id, spareCheckpoints));
    }
  }
}
