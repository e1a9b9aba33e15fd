// The second half of a sync: the store shows the scheduler the windows that it asks for.
import {
  type Bag,
  type Claim,
  type Host,
  isBeingMended,
  mayHaveRipened,
  recount,
  suits,
} from '@tabgrid/core';
import { assignWork, crowdOf, hasRoom, policyNamed } from '@tabgrid/scheduler';
import { sum } from 'd3-array';
import type { Store } from '../store.ts';
import { answerTo, type Work } from '../work.ts';
import type { Rests } from './rests.ts';

/** A look that reads no more tasks than this is cheap enough to repeat at every heartbeat. */
const CHEAP_LOOK_TASKS = 64;

/** Which of a workflow's tasks are ready is not known until its news has been told. */
const awaitsNews = (bag: Bag): boolean => bag.isWorkflow && bag.openJobs > 0;

export function* findWork(store: Store, asking: readonly Host[], rests: Rests): Work<Claim[]> {
  const wanting = asking.filter((host) => hasRoom(store, host));
  if (wanting.length === 0) return [];
  const running = yield* answerTo(store.loadRunningBags());
  rests.keepOnly(running);
  const suited = (bag: Bag): Host[] => wanting.filter((host) => suits(host, bag));
  const promising = running.filter((bag) => {
    const hosts = suited(bag);
    const isReady = !awaitsNews(bag) && !isBeingMended(store, bag);
    return hosts.length > 0 && isReady && !rests.covers(store, bag, hosts);
  });
  const open = promising.length > 0 ? yield* answerTo(store.openBags(promising)) : [];
  if (open.length === 0) return [];

  const present = yield* answerTo(store.loadPresentHosts());
  const crowd = crowdOf(wanting, [...asking, ...present]);
  const assigning = assignWork(store, wanting, running, crowd, open);
  const tasksRead = new Map<Bag, number>();
  // A plan or a timetable moves on with time alone, so its bag never rests.
  const restless = new Set(
    open.filter((bag) => policyNamed(bag.policy).backups).map(({ id }) => id),
  );
  let next = assigning.next();
  while (!next.done) {
    const { bag } = next.value;
    let tasks = yield* answerTo(store.loadWindow(next.value));
    if (next.value.queue === 'returned') {
      const { done } = bag;
      for (const task of tasks) if (mayHaveRipened(task)) recount(store, task);
      if (bag.done > done) {
        tasks = tasks.filter(({ state }) => state === 'waiting');
        restless.add(bag.id);
      }
    }
    tasksRead.set(bag, (tasksRead.get(bag) ?? 0) + tasks.length);
    const isOffer = next.value.queue !== 'running';
    next = assigning.next(tasks);
    if (isOffer && tasks.some((task) => task.reservedFor !== null)) restless.add(bag.id);
  }

  for (const { task } of next.value) restless.add(task.bagId);
  for (const id of restless) rests.end(id);
  const fruitless = [...tasksRead].filter(([bag]) => !restless.has(bag.id));
  if (sum(fruitless, ([, count]) => count) > CHEAP_LOOK_TASKS) {
    for (const [bag] of fruitless) rests.begin(store, bag, suited(bag));
  }
  return next.value;
}
