import { closeBills } from '../budgets/bills.ts';
import type { Ledger } from '../ledger/ledger.ts';
import type { Attempt, Bag, Task } from '../ledger/records.ts';
import { countFinished } from '../prediction/forecast.ts';
import type { TaskState } from '../protocol/scientist.ts';
import { dropSpareCheckpoints } from './checkpoints.ts';
import { isFinal, leasedAttempts } from './queries.ts';

function count(bag: Bag, task: Task, sign: 1 | -1): void {
  if (task.state !== 'waiting') bag[task.state] += sign;
  if (!isFinal(task)) return;
  bag.finishedCost += sign * task.cost;
  countFinished(bag, task, sign);
}

export function isComplete(bag: Bag): boolean {
  return bag.done + bag.failed === bag.total && bag.openJobs === 0;
}

/** Ends a bag that is complete, and reopens one that no longer is. */
export function settleBag(ledger: Ledger, bag: Bag): void {
  const complete = isComplete(bag);
  if (complete === (bag.state === 'done')) return;
  bag.state = complete ? 'done' : 'running';
  bag.finishedAt = complete ? ledger.now : null;
}

/** The one place where a task changes state, so that its bag's counts and state follow. */
export function setState(ledger: Ledger, task: Task, state: TaskState): void {
  if (state !== task.state) {
    const bag = ledger.bag(task.bagId);
    if (task.node?.children.length && (isFinal(task) || isFinal({ state }))) {
      ledger.announce({ parent: task, from: task.state, to: state });
    }
    count(bag, task, -1);
    task.state = state;
    count(bag, task, 1);
    task.reservedFor = null;
    task.reservedUntil = null;
    task.stateSince = ledger.now;
    settleBag(ledger, bag);
  }
  if (isFinal(task) || state === 'blocked') task.chain = null;
  if (isFinal(task)) task.doubted = null;
  dropSpareCheckpoints(task);
  closeBills(ledger, task);
  ledger.touch(task);
}

/** Brings an unfinished task's state in line with its leases. */
export function settle(ledger: Ledger, task: Task): void {
  if (isFinal(task) || task.state === 'blocked') ledger.touch(task);
  else setState(ledger, task, leasedAttempts(task).length > 0 ? 'running' : 'waiting');
}

export function cancelAttempts(ledger: Ledger, attempts: readonly Attempt[]): void {
  for (const attempt of attempts) {
    attempt.state = 'cancelled';
    attempt.endedAt = ledger.now;
  }
}

/** Ends a task by one attempt's result or error, and cancels the attempts that still run. */
export function decide(ledger: Ledger, task: Task, state: 'done' | 'failed', by: Attempt): void {
  cancelAttempts(ledger, leasedAttempts(task));
  task.decidedBy = by.id;
  setState(ledger, task, state);
}
