import { waitingTasks } from '../bags/progress.ts';
import { isFinal, leasedAttempts } from '../tasks/state.ts';
import type { Ledger } from './ledger.ts';
import type { Bag, Task } from './records.ts';

function broken(subject: string, claims: Record<string, boolean>): string[] {
  return Object.keys(claims)
    .filter((claim) => !claims[claim])
    .map((claim) => `${subject}: ${claim}`);
}

/** What should hold of a task, and does not. */
export function taskViolations(ledger: Ledger, task: Task): string[] {
  const leased = leasedAttempts(task);
  const decider = task.attempts.find((attempt) => attempt.id === task.decidedBy);
  return broken(`task ${task.bagId}/${task.index}`, {
    'runs exactly while it has a lease': (task.state === 'running') === leased.length > 0,
    'is decided exactly when it is final': isFinal(task) === (decider !== undefined),
    'is done only by a result': task.state !== 'done' || decider?.state === 'finished',
    'has copies within the cap': leased.length <= ledger.rules.maxCopies,
    'runs once on a host': new Set(leased.map((a) => a.hostId)).size === leased.length,
    'has only leases that can expire': leased.every(
      (a) => ledger.host(a.hostId).leaseUntil !== null,
    ),
  });
}

/** What should hold of a bag, given all of its tasks, and does not. */
export function bagViolations(bag: Bag, tasks: readonly Task[]): string[] {
  const count = (state: Task['state']): number => tasks.filter((t) => t.state === state).length;
  return broken(`bag ${bag.id}`, {
    'counts its waiting tasks': waitingTasks(bag) === count('waiting'),
    'counts its running tasks': bag.running === count('running'),
    'counts its done tasks': bag.done === count('done'),
    'counts its failed tasks': bag.failed === count('failed'),
    'is done exactly when every task is final': (bag.state === 'done') === tasks.every(isFinal),
    'holds leases only while it runs': bag.state === 'running' || bag.running === 0,
  });
}
