import type { Ledger } from '../ledger/ledger.ts';
import type { Bag, Task } from '../ledger/records.ts';
import type { BagAction, BagState } from '../protocol/scientist.ts';
import { Refusal } from '../refusal.ts';
import { endAttempt } from '../tasks/attempts.ts';
import { leasedAttempts } from '../tasks/queries.ts';
import { setState } from '../tasks/state.ts';
import { isHalting } from '../verification/repeats.ts';

const NEXT_STATE: Record<BagAction, Partial<Record<BagState, BagState>>> = {
  pause: { running: 'paused', paused: 'paused', done: 'done' },
  resume: { running: 'running', paused: 'running', done: 'done' },
  cancel: { running: 'cancelled', paused: 'cancelled', cancelled: 'cancelled', done: 'done' },
  retry: { running: 'running', paused: 'paused', cancelled: 'running', done: 'done' },
};

/** Moves the bag itself. A job then passes its tasks to `haltTask` or `retryTask`. */
export function actOnBag(ledger: Ledger, bag: Bag, action: BagAction): void {
  const next = NEXT_STATE[action][bag.state];
  if (!next) {
    throw new Refusal(`Bag ${bag.id} was cancelled. Retry it to run what is left.`, 'conflict');
  }
  if (action === 'retry' && isHalting(bag)) {
    throw new Refusal(
      `Bag ${bag.id} is still being stopped. Retry it once it has ended.`,
      'conflict',
    );
  }
  if (next === bag.state) return;
  // From here on, a cancelled bag with a hit is one that the hit has ended.
  if (next === 'cancelled' || bag.state === 'cancelled') bag.hit = null;
  bag.state = next;
  bag.finishedAt = next === 'cancelled' ? ledger.now : null;
}

/** Takes a task back from its hosts. A result already on its way still counts. */
export function haltTask(ledger: Ledger, task: Task): void {
  for (const attempt of leasedAttempts(task)) endAttempt(ledger, { task, attempt }, 'released');
}

/** A task that failed because a parent did is left alone here. The parent's retry revives it. */
export function retryTask(ledger: Ledger, task: Task): void {
  if (task.state !== 'failed' || task.failedParents > 0) return;
  for (const attempt of task.attempts) attempt.annulled = true;
  task.decidedBy = null;
  task.audited = false;
  task.sampled = false;
  setState(ledger, task, 'waiting');
}

/** Ends a task that no host has been given, as a failure. Returns whether it could. */
export function withdrawTask(ledger: Ledger, task: Task): boolean {
  if (task.state !== 'waiting' || task.attempts.length > 0) return false;
  ledger.bag(task.bagId).hasWithdrawn = true;
  setState(ledger, task, 'failed');
  return true;
}
