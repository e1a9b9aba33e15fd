import type { Attempt, SizedFile, Task, TaskState } from '@tabgrid/core';
import { type Query as Statement, sql } from 'drizzle-orm';
import { inserting, isAnyOf, isOfTasks, keysOf, updating } from '../platform/database/bulk.ts';
import { asQuery, type Db } from '../platform/database/database.ts';
import { type Query, RecordReader } from '../platform/database/records.ts';
import type { Wakeups } from '../platform/http/parking.ts';
import { attempts, checkpoints, tasks } from './schema/schema.ts';

export type LoadedTask = Omit<Task, 'files'> & {
  readonly inputBytes: number;
  /** The input itself, where it is so small that reading it apart would cost more. */
  readonly smallInput: string | null;
  readonly hasParents: boolean;
  readonly files: readonly SizedFile[] | null;
  rank: number;
};

const taskReader = new RecordReader<LoadedTask>(
  tasks,
  ['input', 'turn', 'name', 'parents', 'stage', 'critical'],
  {
    inputBytes: 'octet_length(input)',
    smallInput: 'case when octet_length(input) <= 256 then input end',
    hasParents: 'parents is not null',
    attempts: 'null',
  },
);
const attemptReader = new RecordReader<Attempt>(attempts);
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
const FIXED_AT_LEASE = ['id', 'bagId', 'taskIndex', 'hostId', 'witness', 'leasedAt'];
const ATTEMPT_CHANGES = keysOf(attempts).filter((key) => !FIXED_AT_LEASE.includes(key));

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

  async load(query: Query): Promise<LoadedTask[]> {
    const fresh: LoadedTask[] = [];
    const found = (await taskReader.read(this.#tx, query)).map((stored) => {
      const key = keyOf(stored.bagId as number, stored.index as number);
      const known = this.#tasks.get(key);
      if (known) return known;
      const task = Object.assign(taskReader.decode(stored), { attempts: [] });
      this.#tasks.set(key, task);
      this.#storedTasks.set(task, stored as unknown as Task);
      fresh.push(task);
      return task;
    });
    // A task that has never changed state has never been leased.
    await this.#loadAttempts(fresh.filter((task) => task.stateSince > 0));
    return found;
  }

  async #loadAttempts(of: readonly Task[]): Promise<void> {
    if (of.length === 0) return;
    const where = isOfTasks(attempts.taskIndex, of);
    const rows = (await attemptReader.read(this.#tx, { where })).map((each) =>
      attemptReader.decode(each),
    );
    for (const attempt of rows.sort((a, b) => (a.id < b.id ? -1 : 1))) {
      this.#tasks.get(keyOf(attempt.bagId, attempt.taskIndex))?.attempts.push(attempt);
      this.#storedAttempts.set(attempt, { ...attempt });
    }
  }

  /** The statements that write what changed. It also notes which hosts should hear of it. */
  saving(
    wakeups: Wakeups,
    rankOf: (task: Task) => number,
    moved: (task: Task, from: TaskState) => void,
  ): (Statement | undefined)[] {
    const changedTasks: LoadedTask[] = [];
    const changedAttempts: Attempt[] = [];
    const newAttempts: Attempt[] = [];
    const spareCheckpoints = new Set<string>();

    for (const task of this.#touched) {
      const before = this.#storedTasks.get(task);
      if (TASK_CHANGES.some((key) => task[key] !== before?.[key])) {
        changedTasks.push(Object.assign(task as LoadedTask, { rank: rankOf(task) }));
      }
      if (before && before.state !== task.state) moved(task, before.state);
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

    return [
      updating(tasks, changedTasks, { by: ['bagId', 'index'], set: [...TASK_CHANGES, 'rank'] }),
      updating(attempts, changedAttempts, { by: ['id'], set: ATTEMPT_CHANGES }),
      inserting(attempts, newAttempts),
      spareCheckpoints.size > 0
        ? asQuery(
            sql`delete from ${checkpoints} where ${isAnyOf(checkpoints.id, spareCheckpoints)}`,
          )
        : undefined,
    ];
  }
}
