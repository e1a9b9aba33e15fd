// What has changed in tasks and attempts, found by comparing each with a copy of it as it is stored.
import { isDeepStrictEqual } from 'node:util';
import { type Attempt, keptCheckpoints } from '@tabgrid/core';
import { noteAttemptChange, type Wakeups } from '@tabgrid/engine';
import type { Query } from 'drizzle-orm';
import type { LoadedTask } from './loaded-task.ts';
import { insertAttempts, removeCheckpoints, saveAttempts } from './sql/attempts.ts';
import { removeOffers } from './sql/offers.ts';
import { saveTasks } from './sql/tasks.ts';

/** `unchecked` is stored as `uncheckedBy`. */
const TASK_KEYS = new Set([...saveTasks.keys, 'unchecked']);

/** It throws for a field that its statement does not write, whose change would be lost unseen. */
function differs<Row extends object>(row: Row, stored: Row, written: ReadonlySet<string>): boolean {
  let found = false;
  for (const key in row) {
    if (row[key] === stored[key]) continue;
    if (key === 'chain' && isDeepStrictEqual(row[key], stored[key])) continue;
    if (!written.has(key)) throw new Error(`No statement saves a change of ${key}`);
    found = true;
  }
  return found;
}

/** The rows that one flush writes. */
export class TaskWrites {
  readonly leftOffers: LoadedTask[] = [];
  readonly #tasks: LoadedTask[] = [];
  readonly #newAttempts: Attempt[] = [];
  readonly #attempts: Attempt[] = [];
  readonly #spareCheckpoints = new Set<string>();
  readonly #wakeups: Wakeups;

  constructor(wakeups: Wakeups) {
    this.#wakeups = wakeups;
  }

  /** `stored` is absent for a task whose row is out of date, since it was in a queue. */
  add(task: LoadedTask, stored: LoadedTask | undefined, storedAttempts: readonly Attempt[]): void {
    const decider = task.unchecked && task.attempts.find(({ id }) => id === task.decidedBy);
    task.uncheckedBy = decider ? decider.ownerId : null;
    if (!stored || differs(task, stored, TASK_KEYS)) this.#tasks.push(task);

    for (const [at, attempt] of task.attempts.entries()) {
      const before = storedAttempts[at];
      if (!before) this.#newAttempts.push(attempt);
      else if (differs(attempt, before, saveAttempts.keys)) this.#attempts.push(attempt);
      if (before || (!stored && at === 0)) {
        noteAttemptChange(this.#wakeups, attempt, before?.state ?? 'leased');
      }
    }
    if (!stored) return;
    const kept = keptCheckpoints(task);
    for (const id of keptCheckpoints({ attempts: storedAttempts, chain: stored.chain })) {
      if (!kept.includes(id)) this.#spareCheckpoints.add(id);
    }
  }

  statements(): (Query | undefined)[] {
    return [
      removeOffers(this.leftOffers),
      saveTasks(this.#tasks),
      saveAttempts(this.#attempts),
      insertAttempts(this.#newAttempts),
      removeCheckpoints(Array.from(this.#spareCheckpoints, (id) => ({ id }))),
    ];
  }
}
