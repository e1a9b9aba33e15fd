// The referee has little power, so it takes only the work that no volunteer can be believed on.
import type { Ledger } from '../ledger/ledger.ts';
import type { Host, Task } from '../ledger/records.ts';
import { errorsOf, resultsOf } from '../tasks/queries.ts';
import { lineageOf } from './lineage.ts';
import { awaitsRepeat, isInConflict, runsOwnApp } from './repeats.ts';
import { awaitsAnchor } from './tally.ts';

/** Why a waiting task needs the referee, the most pressing first. */
export const DUTIES = ['repeat', 'conflict', 'reduce', 'anchor', 'error', 'vote'] as const;
export type Duty = (typeof DUTIES)[number];

/** `crowd` is a sample of the other hosts that are present and suit the task's bag. */
export function dutyOn(ledger: Ledger, task: Task, crowd: readonly Host[]): Duty | undefined {
  const [results, errors] = [resultsOf(task), errorsOf(task)];
  if (awaitsRepeat(ledger, task)) return 'repeat';
  if (isInConflict(results)) return 'conflict';
  if (runsOwnApp(task)) return 'reduce';
  if (awaitsAnchor(ledger, task)) return 'anchor';
  const spoken = [...results, ...errors].flatMap(lineageOf);
  const isLastHope = crowd.every((host) => spoken.includes(host.ownerId));
  if (errors.length > 0 && (isLastHope || errors.length >= ledger.rules.failedAttempts)) {
    return 'error';
  }
  return results.length > 0 && isLastHope ? 'vote' : undefined;
}
