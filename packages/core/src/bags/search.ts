// `--until FIELD`: a row whose output sets the field is checked first, and ends its bag if it stands.
import type { Ledger } from '../ledger/ledger.ts';
import type { Attempt, Bag, Task } from '../ledger/records.ts';
import { resultsOf } from '../tasks/queries.ts';

/** Whether some host says that the task is a hit. */
export function isPromising(task: Task): boolean {
  return task.attempts.some(({ isHit }) => isHit) && resultsOf(task).some(({ isHit }) => isHit);
}

/** Whether the bag's other tasks were called off by a hit. */
export function endedAtHit({ state, hit }: Pick<Bag, 'state' | 'hit'>): boolean {
  return state === 'cancelled' && hit !== null;
}

/** `accepted` has just decided the task. */
export function noteHit(ledger: Ledger, task: Task, accepted: Attempt): void {
  const bag = ledger.bag(task.bagId);
  if (!accepted.isHit || bag.state === 'cancelled') return;
  bag.hit = task.index;
  if (bag.state === 'done') return;
  bag.state = 'cancelled';
  bag.finishedAt = ledger.now;
}

/** The search goes on if its hit is recalled. */
export function doubtHit(bag: Bag, task: Task): void {
  if (bag.hit !== task.index) return;
  if (endedAtHit(bag)) {
    bag.state = 'running';
    bag.finishedAt = null;
  }
  bag.hit = null;
}
