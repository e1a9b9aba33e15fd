import { isPromising } from '../bags/search.ts';
// The referee has little power, so it takes only the work that no volunteer can be believed on.
import type { Ledger } from '../ledger/ledger.ts';
import type { Host, Task } from '../ledger/records.ts';
import { isChained } from '../segments/chain.ts';
import { segmentDuty } from '../segments/duty.ts';
import { firstLackOf, isSeasoned, needsSeasoned } from '../segments/standing.ts';
import { errorsOf, resultsOf } from '../tasks/queries.ts';
import { lineageOf } from './lineage.ts';
import { awaitsRepeat, isInConflict, runsOwnApp } from './repeats.ts';
import { awaitsProof } from './resuming.ts';
import { awaitsSample } from './samples.ts';
import { awaitsAnchor } from './tally.ts';

/** Why a task needs the referee, the most pressing first. */
export const DUTIES = [
  'repeat',
  'conflict',
  'hit',
  'reduce',
  'anchor',
  'error',
  'vote',
  'sample',
] as const;
export type Duty = (typeof DUTIES)[number];

/** `crowd` is a sample of the other hosts that are present and suit the task's bag. */
export function dutyOn(ledger: Ledger, task: Task, crowd: readonly Host[]): Duty | undefined {
  const lack = isChained(task) && firstLackOf(ledger, task);
  if (isChained(task) && lack) return segmentDuty(ledger, task, lack, crowd);
  if (task.state !== 'waiting') return undefined;
  const [results, errors] = [resultsOf(task), errorsOf(task)];
  if (awaitsRepeat(ledger, task)) return 'repeat';
  if (awaitsSample(ledger, task)) return 'sample';
  if (results.some((each) => each.trusted && awaitsProof(ledger, task, each))) return 'repeat';
  if (isInConflict(results)) return 'conflict';
  if (isPromising(task)) return 'hit';
  if (runsOwnApp(task)) return 'reduce';
  if (awaitsAnchor(ledger, task)) return 'anchor';
  const spoken = [...results, ...errors].flatMap(lineageOf);
  const needsMore = isChained(task) && needsSeasoned(ledger, task);
  const isLastHope = crowd.every(
    ({ id, ownerId }) =>
      spoken.includes(ownerId) ||
      (needsMore && !isSeasoned(ledger, { hostId: id, ownerId, trusted: false })),
  );
  if (errors.length > 0 && (isLastHope || errors.length >= ledger.rules.failedAttempts)) {
    return 'error';
  }
  return results.length > 0 && isLastHope ? 'vote' : undefined;
}
