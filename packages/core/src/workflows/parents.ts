// What a parent's fate does to its children.
import type { Ledger, News } from '../ledger/ledger.ts';
import type { Task } from '../ledger/records.ts';
import { leasedAttempts } from '../tasks/queries.ts';
import { cancelAttempts, setState } from '../tasks/state.ts';
import { withdrawVerdicts } from '../verification/verdicts.ts';

export type Fate = Pick<News, 'from' | 'to'>;

/** None of the task's attempts counts, as when they were given a parent's result that no longer stands. */
export function startOver(ledger: Ledger, task: Task): void {
  cancelAttempts(ledger, leasedAttempts(task));
  withdrawVerdicts(ledger, task);
  for (const attempt of task.attempts) {
    attempt.annulled = true;
    attempt.checkpoint = null;
  }
  task.decidedBy = null;
  task.audited = false;
  task.sampled = false;
  task.doubted = null;
  task.chain = null;
}

/** Gives a task that has no result the state that its parents allow. */
export function followParents(ledger: Ledger, task: Task): void {
  if (task.failedParents > 0) setState(ledger, task, 'failed');
  else setState(ledger, task, task.unmetParents > 0 ? 'blocked' : 'waiting');
}

/** The child's own change of state may be news for its children in turn. */
export function hearParent(ledger: Ledger, child: Task, { from, to }: Fate): void {
  child.unmetParents += Number(from === 'done') - Number(to === 'done');
  child.failedParents += Number(to === 'failed') - Number(from === 'failed');
  if (from === 'done') startOver(ledger, child);
  followParents(ledger, child);
}

/** Whether the news may reach grandchildren too. A parent that is simply done only frees children. */
export function mayCascade({ from, to }: Fate): boolean {
  return to !== 'done' || from === 'failed';
}
