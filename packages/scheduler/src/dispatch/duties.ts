// The work that only the referee or a trusted host may do. No policy has a say in it, since a policy
// could hold such a task for a host that core will refuse.
import {
  type Bag,
  type Claim,
  DUTIES,
  type Duty,
  dutyOn,
  type Host,
  isTrustedFor,
  type Ledger,
  type Task,
  waitingTasks,
} from '@tabgrid/core';
import { sort } from 'd3-array';
import type { Situation } from '../policy.ts';
import { grant } from './grant.ts';
import { hasRoom } from './load.ts';
import type { Assigning, Window } from './window.ts';

/** How many of a bag's returned tasks are searched for duties. */
export const DUTY_WINDOW = 128;

/** With more tasks running, the referee looks at a task only once it has stopped for lack of votes. */
const FEW_RUNNING = 16;

/** A reduce is its bag's last task. */
const mayAwaitReduce = (bag: Bag): boolean => bag.isWorkflow && bag.done === bag.total - 1;

/** Where a bag's duties may be. A task's segments may need the referee while the task runs. */
export function dutyWindows(bag: Bag): Window[] {
  const windows: Window[] = [];
  if (waitingTasks(bag) > 0 && (bag.tried > 0 || bag.isWorkflow))
    windows.push({ bag, queue: 'returned', limit: DUTY_WINDOW });
  if (bag.segments && bag.running > 0 && bag.running <= FEW_RUNNING)
    windows.push({ bag, queue: 'running', limit: DUTY_WINDOW });
  return windows;
}

/** The duties among these tasks, the most pressing first. */
export function dutiesAmong(
  ledger: Ledger,
  tasks: readonly Task[],
  crowd: readonly Host[],
): { task: Task; duty: Duty }[] {
  const found = tasks.flatMap((task) => {
    const duty = dutyOn(ledger, task, crowd);
    return duty ? { task, duty } : [];
  });
  return sort(found, ({ duty }) => DUTIES.indexOf(duty));
}

/** Of the duties, a trusted host is given only a reduce here. It gets the others through the policy. */
export function* assignDuties(asking: readonly Host[], at: Situation): Assigning {
  const { ledger, bag, crowd } = at;
  const able = asking.filter(
    (host) => host.referee || (mayAwaitReduce(bag) && isTrustedFor(host, bag)),
  );
  const granted: Claim[] = [];
  const tasks: Task[] = [];
  for (const window of able.length > 0 ? dutyWindows(bag) : []) tasks.push(...(yield window));
  for (const { task, duty } of dutiesAmong(ledger, tasks, crowd)) {
    for (const host of able) {
      if (!hasRoom(ledger, host) || !(host.referee || duty === 'reduce')) continue;
      const claim = grant(task, host, at);
      if (!claim) continue;
      granted.push(claim);
      break;
    }
  }
  return granted;
}
