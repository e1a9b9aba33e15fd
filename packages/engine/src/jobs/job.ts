import { type Bag, type Fate, settleBag, type Task } from '@tabgrid/core';
import type { Selection, Store, Test } from '../store.ts';
import { answerTo, type Work } from '../work.ts';

/** A parent's fate, and those of its children that have yet to hear of it. */
export interface Tidings extends Fate {
  readonly children: readonly number[];
}

/** Work on one bag's tasks that may be too long for one transaction. It is stored as JSON. */
export type Job =
  | { readonly kind: 'news'; readonly tidings: readonly Tidings[] }
  | { readonly kind: 'recall'; readonly ownerId: number; readonly until: number }
  | { readonly kind: 'disown'; readonly ownerId: number; readonly from: number }
  | { readonly kind: 'release' }
  | { readonly kind: 'retry'; readonly from: number }
  | { readonly kind: 'restart'; readonly from: number }
  | { readonly kind: 'straighten'; readonly from: number }
  | { readonly kind: 'halt'; readonly test: 'blamed' | 'compared' | 'open'; readonly from: number };

export type JobOf<Kind extends Job['kind']> = Extract<Job, { kind: Kind }>;

/** Keeps a job for later transactions. Its bag is not done until the job has ended. */
export function storeJob(store: Store, bag: Bag, job: Job): void {
  store.addJob(bag, job);
  bag.openJobs += 1;
  settleBag(store, bag);
}

/** A page that tests a range of indexes looks at this many for each task that it may take. */
const SCANNED_PER_TASK = 10;
/** A query counts as this share of a page, however little it finds. */
const QUERY_SHARE = 0.1;

/** What one transaction may still spend on jobs. */
export class Effort {
  tasksLeft: number;
  readonly #store: Store;

  constructor(store: Store, extraTasks = 0) {
    this.#store = store;
    this.tasksLeft = store.rules.pageTasks + extraTasks;
  }

  /** `isAll` says that the limit did not cut the page short. */
  *load(bag: Bag, selection: Selection): Work<{ tasks: Task[]; isAll: boolean }> {
    const limit = this.tasksLeft;
    const tasks = yield* answerTo(this.#store.loadPage(bag, selection, limit));
    this.tasksLeft -= Math.max(tasks.length, Math.ceil(QUERY_SHARE * this.#store.rules.pageTasks));
    return { tasks, isAll: tasks.length < limit };
  }

  /** `next` is the index to go on from, unless the page has reached the bag's end. */
  *scan(bag: Bag, test: Test, from: number): Work<{ tasks: Task[]; next?: number }> {
    const to = from + SCANNED_PER_TASK * this.#store.rules.pageTasks;
    const { tasks, isAll } = yield* this.load(bag, { which: 'range', from, to, test });
    const next = isAll ? to : (tasks.at(-1) as Task).index + 1;
    return { tasks, next: next < bag.total ? next : undefined };
  }
}
