// One page of each kind of job but news. Each returns what is left of its job, if anything is.
import {
  type Bag,
  disownTask,
  failUnrepeatable,
  haltTask,
  isHalting,
  pardon,
  recallTask,
  restartTask,
  retryTask,
  straightenTask,
} from '@tabgrid/core';
import type { Store } from '../store.ts';
import type { Work } from '../work.ts';
import type { Effort, Job, JobOf } from './job.ts';
import { tellChildren } from './news.ts';

type Page = Work<Job | undefined>;

function* recall(store: Store, bag: Bag, job: JobOf<'recall'>, effort: Effort): Page {
  const owner = store.owner(job.ownerId);
  const { tasks, isAll } = yield* effort.load(bag, { which: 'backed', owner, until: job.until });
  for (const task of tasks) recallTask(store, task, owner);
  return isAll ? undefined : job;
}

function* disown(store: Store, bag: Bag, job: JobOf<'disown'>, effort: Effort): Page {
  const owner = store.owner(job.ownerId);
  if (!owner.banned) return undefined;
  const { tasks, next } = yield* effort.scan(bag, { is: 'tried', owner }, job.from);
  for (const task of tasks) disownTask(store, task, owner);
  return next === undefined ? undefined : { ...job, from: next };
}

function* release(store: Store, bag: Bag, job: JobOf<'release'>, effort: Effort): Page {
  if (bag.state === 'running' && !bag.deletedAt) return undefined;
  const { tasks, isAll } = yield* effort.load(bag, { which: 'running' });
  for (const task of tasks) haltTask(store, task);
  return isAll ? undefined : job;
}

function* retry(store: Store, bag: Bag, job: JobOf<'retry'>, effort: Effort): Page {
  if (bag.failed === 0 || isHalting(bag)) return undefined;
  const { tasks, next } = yield* effort.scan(bag, { is: 'failed' }, job.from);
  for (const task of tasks) retryTask(store, task);
  return next === undefined ? undefined : { ...job, from: next };
}

/** Running tasks go first, since a scan does not find those that wait in a host's queue. */
function* restart(store: Store, bag: Bag, job: JobOf<'restart'>, effort: Effort): Page {
  if (bag.running > 0) {
    const { tasks } = yield* effort.load(bag, { which: 'running' });
    for (const task of tasks) restartTask(store, task);
    if (tasks.length > 0) return job;
  }
  const { tasks, next } = yield* effort.scan(bag, { is: 'begun' }, job.from);
  for (const task of tasks) if (task.state !== 'done') restartTask(store, task);
  return next === undefined ? undefined : { ...job, from: next };
}

function* straighten(store: Store, bag: Bag, job: JobOf<'straighten'>, effort: Effort): Page {
  const { tasks, next } = yield* effort.scan(bag, { is: 'saved' }, job.from);
  for (const task of tasks) {
    straightenTask(store, task);
    yield* tellChildren(store, effort);
  }
  return next === undefined ? undefined : { ...job, from: next };
}

/** Goes three times through a bag whose app does not repeat itself. */
function* halt(store: Store, bag: Bag, job: JobOf<'halt'>, effort: Effort): Page {
  const { tasks, next } = yield* effort.scan(bag, { is: job.test }, job.from);
  for (const task of tasks) {
    if (job.test === 'blamed') pardon(store, task);
    // In a workflow, a parent's failure may just have taken the task back.
    else if (job.test === 'open' || task.state === 'done') failUnrepeatable(store, task);
    yield* tellChildren(store, effort);
  }
  if (next !== undefined) return { ...job, from: next };
  if (job.test === 'blamed') return { kind: 'halt', test: 'compared', from: 0 };
  if (job.test === 'compared') return { kind: 'halt', test: 'open', from: 0 };
  bag.unrepeatable = 'halted';
  return undefined;
}

export function runPage(
  store: Store,
  bag: Bag,
  job: Exclude<Job, { kind: 'news' }>,
  effort: Effort,
): Page {
  if (job.kind === 'recall') return recall(store, bag, job, effort);
  if (job.kind === 'disown') return disown(store, bag, job, effort);
  if (job.kind === 'straighten') return straighten(store, bag, job, effort);
  if (job.kind === 'restart') return restart(store, bag, job, effort);
  if (job.kind === 'retry') return retry(store, bag, job, effort);
  return job.kind === 'release' ? release(store, bag, job, effort) : halt(store, bag, job, effort);
}
