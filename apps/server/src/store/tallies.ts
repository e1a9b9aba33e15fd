// Counts of a bag's ended tasks, by place and by time, so that its page never reads all its tasks.
// They are written with the tasks, and only when one ends.

import { isFinal, type Task, type TaskState } from '@tabgrid/core';
import { and, eq, type Query, type SQL } from 'drizzle-orm';
import { tallies } from './schema/schema.ts';
import { addToTallies } from './sql/tallies.ts';

type Tally = typeof tallies.$inferSelect;

export const BLOCK_TASKS = 128;
/** A bag has this many time steps for each doubling of its age, however long it runs. */
const STEPS_PER_DOUBLING = 256;

/** The width of the time step at this age. It is a power of two, so that steps nest. */
export function stepSecondsAt(ageSeconds: number): number {
  return 2 ** Math.floor(Math.log2(Math.max(1, ageSeconds / STEPS_PER_DOUBLING)));
}

export function ageSecondsOf(bag: { createdAt: number }, now: number): number {
  return Math.max(0, now - bag.createdAt) / 1000;
}

export function talliesOf(bagId: number, axis: Tally['axis']): SQL | undefined {
  return and(eq(tallies.bagId, bagId), eq(tallies.axis, axis));
}

const floorTo = (value: number, step: number): number => step * Math.floor(value / step);

/** What one transaction adds to the tallies. */
export class TallyChanges {
  readonly #rows = new Map<string, Tally>();

  note(task: Task, before: TaskState, ageSeconds: number): void {
    const block = floorTo(task.index, BLOCK_TASKS);
    if (isFinal({ state: before })) this.#add(task, 'index', block, before, -1);
    if (!isFinal(task)) return;
    this.#add(task, 'index', block, task.state, 1);
    // That a task ended at this time stays true when it is retried.
    this.#add(task, 'time', floorTo(ageSeconds, stepSecondsAt(ageSeconds)), task.state, 1);
  }

  #add(task: Task, axis: Tally['axis'], start: number, state: TaskState, sign: 1 | -1): void {
    const { bagId } = task;
    const key = `${bagId} ${axis} ${start}`;
    const row = this.#rows.get(key) ?? { bagId, axis, start, done: 0, failed: 0, cost: 0 };
    row[state === 'done' ? 'done' : 'failed'] += sign;
    row.cost += sign * task.cost;
    this.#rows.set(key, row);
  }

  saving(): Query | undefined {
    return addToTallies([...this.#rows.values()]);
  }
}
