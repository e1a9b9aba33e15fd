import { meanCost, workMs } from '../bags/progress.ts';
import type { Ledger } from '../ledger/ledger.ts';
import type { Host, Task } from '../ledger/records.ts';
import { failedAttempts } from './reports.ts';
import { isFinal, leasedAttempts } from './state.ts';

/** A task waits for a better-suited host only so long: that host may never have a free core. */
function isPatient(ledger: Ledger, task: Task): boolean {
  const bag = ledger.bag(task.bagId);
  const patienceMs = 2 * (ledger.rules.leaseMs + workMs(bag, meanCost(bag)));
  return task.state === 'running' || ledger.now - task.stateSince < patienceMs;
}

/** The check on every policy's proposal. `crowd` is a sample of the hosts that are present. */
export function mayLease(ledger: Ledger, task: Task, host: Host, crowd: readonly Host[]): boolean {
  if (task.attempts.length === 0) return true;
  const leased = leasedAttempts(task);
  if (isFinal(task) || leased.length >= ledger.rules.maxCopies) return false;
  if (leased.some((attempt) => attempt.hostId === host.id)) return false;

  const failed = failedAttempts(task);
  const failuresOf = ({ ownerId }: Host): number =>
    failed.filter((attempt) => attempt.ownerId === ownerId).length;
  const own = failuresOf(host);
  return own === 0 || !isPatient(ledger, task) || crowd.every((other) => failuresOf(other) >= own);
}
