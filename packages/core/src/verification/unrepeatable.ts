// What becomes of a bag once trusted runs of one of its tasks have differed.
import type { Ledger } from '../ledger/ledger.ts';
import type { Task } from '../ledger/records.ts';
import { leasedAttempts } from '../tasks/queries.ts';
import { cancelAttempts, setState } from '../tasks/state.ts';
import { withdrawVerdicts } from './verdicts.ts';

/**
 * Fails a task that is unfinished, or that is done by comparing runs. Runs that happen to agree
 * favour the common outcome, so their result is no fair sample. The runs stay in the task's story.
 */
export function failUnrepeatable(ledger: Ledger, task: Task): void {
  withdrawVerdicts(ledger, task);
  for (const attempt of task.attempts) attempt.verdict = null;
  cancelAttempts(ledger, leasedAttempts(task));
  task.decidedBy = null;
  setState(ledger, task, 'failed');
}
