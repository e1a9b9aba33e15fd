// A job starts in the transaction that calls for it, and most end there. What is left of a long one is
// stored with that commit, so it survives a crash, and later transactions each do a page of it.
import { type Bag, settleBag } from '@tabgrid/core';
import { sum } from 'd3-array';
import type { Store } from '../store.ts';
import { answerTo, type Work } from '../work.ts';
import { Effort, type Job, type JobOf, storeJob } from './job.ts';
import { spreadNews, tellChildren } from './news.ts';
import { runPage } from './pages.ts';

/** The most jobs of news that are merged into one page. */
const MERGED_JOBS = 16;

export function* runJob(
  store: Store,
  bag: Bag,
  job: Exclude<Job, { kind: 'news' }>,
  effort: Effort,
): Work {
  let left: Job | undefined = job;
  while (left && left.kind !== 'news' && effort.tasksLeft > 0) {
    left = yield* runPage(store, bag, left, effort);
  }
  if (left) storeJob(store, bag, left);
}

/** Starts the recalls and the news that the transaction has caused. Call it before every commit. */
export function* followUp(store: Store): Work {
  if (store.recalled.size === 0 && store.news.length === 0) return;
  // A large group of results may free as many children, or no workflow could be run in batches.
  const effort = new Effort(store, store.news.length);
  for (const owner of store.recalled) {
    for (const bag of yield* answerTo(store.loadBagsRestingOn(owner))) {
      yield* runJob(store, bag, { kind: 'recall', ownerId: owner.id, until: store.now }, effort);
    }
  }
  store.recalled.clear();
  yield* tellChildren(store, effort);
}

/** The news at the head of the jobs that fits in one page. A stored job of news always does. */
function leadingNews(jobs: readonly Job[], pageTasks: number): JobOf<'news'>[] {
  const taken: JobOf<'news'>[] = [];
  let tasks = 0;
  for (const job of jobs) {
    if (job.kind !== 'news') break;
    tasks += sum(job.tidings, ({ children }) => children.length);
    if (taken.length > 0 && tasks > pageTasks) break;
    taken.push(job);
  }
  return taken;
}

/** Does one page of the bag's oldest job. What is left of that job goes behind the bag's others. */
export function* continueJobs(store: Store, bag: Bag): Work {
  const jobs = yield* answerTo(store.loadJobs(bag, MERGED_JOBS));
  const [first] = jobs;
  if (!first) return;
  const effort = new Effort(store);
  const news = leadingNews(jobs, store.rules.pageTasks);
  const taken = first.kind === 'news' ? news : [first];
  for (const job of taken) store.removeJob(job);
  if (first.kind === 'news') {
    const queue = news.flatMap(({ tidings }) => tidings);
    // A rest of these tidings would be stored behind later news, so all of them are told now.
    effort.tasksLeft = Math.max(
      effort.tasksLeft,
      sum(queue, ({ children }) => children.length),
    );
    yield* spreadNews(store, bag, queue, { effort, isLast: bag.openJobs === taken.length });
  } else yield* runJob(store, bag, first, effort);
  // The page's own news is stored first, so that the bag does not end between the two.
  yield* tellChildren(store, effort);
  bag.openJobs -= taken.length;
  settleBag(store, bag);
}
