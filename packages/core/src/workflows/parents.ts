// What a parent's fate does to its children.
import type { Ledger, News } from '../ledger/ledger.ts';
import type { Task } from '../ledger/records.ts';
import { leasedAttempts } from '../tasks/queries.ts';
import { cancelAttempts, setState } from '../tasks/state.ts';
import { withdrawVerdicts } from '../verification/verdicts.ts';

export type Fate = Pick<News, 'from' | 'to'>;

/** All its attempts were given a result that no longer stands, so nothing of theirs may count. */
function startOver(ledger: Ledger, task: Task): void {
  cancelAttempts(ledger, leasedAttempts(task));
  withdrawVerdicts(ledger, task);
  for (const attempt of task.attempts) {
    attempt.annulled = true;
    attempt.checkpoint = null;
  }
  task.decidedBy = null;
  task.audited = false;
}

/** The child's own change of state may be news for its children in turn. */
export function hearParent(ledger: Ledger, child: Task, { from, to }: Fate): void {
  child.unmetParents += Number(from === 'done') - Number(to === 'done');
  child.failedParents += Number(to === 'failed') - Number(from === 'failed');
  if (from === 'done') startOver(ledger, child);
  if (child.failedParents > 0) setState(ledger, child, 'failed');
  else setState(ledger, child, child.unmetParents > 0 ? 'blocked' : 'waiting');
}

/** Whether it can go further than the children: only a first acceptance cannot. */
export function mayCascade({ from, to }: Fate): boolean {
  return to !== 'done' || from === 'failed';
}
