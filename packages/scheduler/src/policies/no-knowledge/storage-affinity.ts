// Storage Affinity (the desktop grid survey): a task goes where most bytes of its input already are,
// and is copied as in WQR. The original assigns the whole bag at once. Here hosts pull, so each takes
// the task that it holds most of, and failing that one whose files no other host holds.
import type { Host, Task } from '@tabgrid/core';
import { groups, sort } from 'd3-array';
import type { Policy, Situation } from '../../policy.ts';
import { bytesHeld, keysHeldBy } from '../holdings.ts';
import { planByMerit } from '../priority.ts';
import { wqr } from './wqr.ts';

const crowdsKeys = new WeakMap<Situation, ReadonlySet<string>>();

function keysHeldByAny(at: Situation): ReadonlySet<string> {
  const keys = crowdsKeys.get(at) ?? new Set(at.crowd.flatMap((host) => [...keysHeldBy(host)]));
  crowdsKeys.set(at, keys);
  return keys;
}

function affinity(task: Task, host: Host, { bag }: Situation): number {
  return bytesHeld(bag.files, keysHeldBy(host)) + bytesHeld(task.files, keysHeldBy(host));
}

export const storageAffinity: Policy = {
  ...wqr,
  name: 'storage-affinity',
  summary: 'As wqr, sending each task to a host that holds its files: for large data files.',
  placesByFiles: true,

  plan(offers, _asking, at) {
    // Few hosts hold any one file, so tasks whose files are cached somewhere are placed first.
    const held = sort(offers, (task) => -bytesHeld(task.files, keysHeldByAny(at)));
    return planByMerit(held, at, (host, task) => affinity(task, host, at));
  },

  pick(offers, host, at) {
    if (!at.bag.hasTaskFiles) return offers;
    // Tasks with the same files stay together, so that one download serves a whole batch.
    const alike = groups(offers, (task) => task.files?.map(({ hash }) => hash).join());
    const bytes = ([, [task]]: [unknown, Task[]], keys: ReadonlySet<string>): number =>
      bytesHeld(task?.files ?? null, keys);
    return sort(
      alike,
      (group) => -bytes(group, keysHeldBy(host)),
      (group) => bytes(group, keysHeldByAny(at)),
    ).flatMap(([, tasks]) => tasks);
  },
};
