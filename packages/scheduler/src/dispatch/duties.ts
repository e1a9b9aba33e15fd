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
import type { Assigning } from './window.ts';

/** How many of a bag's returned tasks are searched for duties. */
export const DUTY_WINDOW = 128;

/** A reduce is its bag's last task. */
const mayAwaitReduce = (bag: Bag): boolean => bag.isWorkflow && bag.done === bag.total - 1;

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
  if (able.length === 0 || waitingTasks(bag) === 0) return [];
  const returned = yield { bag, queue: 'returned', limit: DUTY_WINDOW };
  const granted: Claim[] = [];
  for (const { task, duty } of dutiesAmong(ledger, returned, crowd)) {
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
