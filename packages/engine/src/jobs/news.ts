// Frees, fails, revives or restarts the descendants of the tasks whose fate has changed. A child must
// hear of a parent's changes in the order that they happened, so a bag's news is one queue.
import { type Bag, hearParent, mayCascade, type News, type Task } from '@tabgrid/core';
import { group } from 'd3-array';
import type { Store } from '../store.ts';
import type { Work } from '../work.ts';
import { type Effort, storeJob, type Tidings } from './job.ts';

/** Takes the news of one bag out of what the transaction has announced. */
function takeNews(store: Store, bag: Bag): Tidings[] {
  const own: Tidings[] = [];
  for (const news of store.news.splice(0)) {
    const { parent, from, to }: News = news;
    if (parent.bagId === bag.id) own.push({ children: parent.node?.children ?? [], from, to });
    else store.news.push(news);
  }
  return own;
}

/** Stores tidings as jobs of one page each. */
function postpone(store: Store, bag: Bag, all: readonly Tidings[]): void {
  const { pageTasks } = store.rules;
  let tidings: Tidings[] = [];
  let room = pageTasks;
  for (const { children, from, to } of all) {
    for (let at = 0; at < children.length; ) {
      const some = children.slice(at, at + room);
      tidings.push({ children: some, from, to });
      at += some.length;
      room -= some.length;
      if (room > 0) continue;
      storeJob(store, bag, { kind: 'news', tidings });
      [tidings, room] = [[], pageTasks];
    }
  }
  if (tidings.length > 0) storeJob(store, bag, { kind: 'news', tidings });
}

/** The first `limit` distinct children that the queue names, from its place `start`. */
function nextChildren(queue: readonly Tidings[], start: number, limit: number): number[] {
  const indexes = new Set<number>();
  for (let at = start; at < queue.length; at++) {
    for (const index of queue[at]?.children ?? []) {
      if (indexes.add(index).size >= limit) return [...indexes];
    }
  }
  return [...indexes];
}

/**
 * Tells children for as long as the effort lasts, and stores the rest. `queue` must be the head of the
 * bag's news. If it is not also `isLast`, what the children announce is stored behind the other jobs.
 */
export function* spreadNews(
  store: Store,
  bag: Bag,
  queue: Tidings[],
  { effort, isLast }: { effort: Effort; isLast: boolean },
): Work {
  const loaded = new Map<number, Task>();
  let at = 0;
  while (at < queue.length) {
    const tidings = queue[at] as Tidings;
    let told = 0;
    for (const index of tidings.children) {
      const child = loaded.get(index);
      if (!child) break;
      hearParent(store, child, tidings);
      told += 1;
    }
    if (isLast && store.news.length > 0) for (const each of takeNews(store, bag)) queue.push(each);
    if (told === tidings.children.length) {
      at += 1;
      continue;
    }
    queue[at] = { ...tidings, children: tidings.children.slice(told) };
    if (effort.tasksLeft <= 0) break;
    const indexes = nextChildren(queue, at, effort.tasksLeft);
    // Descendants come in the same query, or a long chain would take a round trip for each link.
    const descendants = isLast && mayCascade(tidings);
    const { tasks } = yield* effort.load(bag, { which: 'listed', indexes, descendants });
    for (const task of tasks) loaded.set(task.index, task);
  }
  postpone(store, bag, [...queue.slice(at), ...takeNews(store, bag)]);
}

/** Deals with all that the transaction has announced: at once, or behind its bag's stored jobs. */
export function* tellChildren(store: Store, effort: Effort): Work {
  if (store.news.length === 0) return;
  for (const bagId of group(store.news, ({ parent }) => parent.bagId).keys()) {
    const bag = store.bag(bagId);
    const queue = takeNews(store, bag);
    if (bag.openJobs > 0) postpone(store, bag, queue);
    else yield* spreadNews(store, bag, queue, { effort, isLast: true });
  }
}
