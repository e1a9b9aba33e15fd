// Zheng, Veeravalli and Tham's two ways to place a task's passive backup. docs/reference/deadline-policies.md says how a
// timetable is kept, and where it departs from the paper. Until a bag has one, its tasks form a queue.
import type { Host, Task } from '@tabgrid/core';
import { earliestFirst, leastCostFirst } from '../../deadlines/backup.ts';
import type { Policy, Situation } from '../../policy.ts';
import { completionMs, timeLeftMs } from '../outlook.ts';

/** A host is not given a task that it would end late, if another would end it in time. */
function* inTime(offers: ReadonlySet<Task>, host: Host, at: Situation): Generator<Task> {
  const leftMs = timeLeftMs(at) ?? 0;
  const isMoot = leftMs <= 0 || at.bag.unitMs === null;
  for (const task of offers) {
    const meets = (each: Host): boolean => completionMs(task, each, at) <= leftMs;
    if (isMoot || meets(host) || !at.crowd.some(meets)) yield task;
  }
}

const queue: Pick<Policy, 'rank' | 'pick'> = { rank: (_cost, pathCost) => -pathCost, pick: inTime };

export const mrcEct: Policy = {
  ...queue,
  name: 'mrc-ect',
  summary: 'A backup for each task where it reserves least: for a deadline on hosts that stay.',
  backups: leastCostFirst,
};

export const mctLrc: Policy = {
  ...queue,
  name: 'mct-lrc',
  summary: 'A backup for each task where it ends first: for a deadline, and a quick recovery.',
  backups: earliestFirst,
};
