// An attempt's life up to its report: leased, heard from, and perhaps ended early.

import { costAfter, speedOf, taskMs } from '../bags/progress.ts';
import { openBill, payBill, reserveAhead } from '../budgets/bills.ts';
import { chargeFailure, learnFromProgress } from '../hosts/performance.ts';
import type { Ledger } from '../ledger/ledger.ts';
import type { Attempt, Claim, Host, Task } from '../ledger/records.ts';
import type { Holding } from '../protocol/host.ts';
import { headOf, isChained, isOnCourse, marksAhead, stepOf } from '../segments/chain.ts';
import { extendChain } from '../segments/making.ts';
import { takeRoute } from '../segments/places.ts';
import { reviewChain } from '../segments/review.ts';
import { countUsage } from '../sharing/usage.ts';
import { lineageOf, overlap } from '../verification/lineage.ts';
import { hearResumed } from '../verification/resuming.ts';
import { noteLength } from '../verification/ties.ts';
import type { Opening } from './eligibility.ts';
import { isSuperseded, resultsSince } from './lateness.ts';
import { settle } from './state.ts';

type Grant = Pick<Attempt, 'id' | 'hostId' | 'ownerId' | 'network' | 'leasedAt' | 'expectedMs'>;

/** An attempt of which nothing has been heard yet. */
export function newAttempt(task: Task, opening: Opening, grant: Grant): Attempt {
  const { segment, ballot, start, witness } = opening;
  return {
    id: grant.id,
    bagId: task.bagId,
    taskIndex: task.index,
    fromState: segment.fromState,
    toStep: segment.toStep,
    hostId: grant.hostId,
    ownerId: grant.ownerId,
    network: grant.network,
    ballot,
    start,
    resumedAt: start?.step ?? 0,
    course: null,
    witness,
    leasedAt: grant.leasedAt,
    expectedMs: grant.expectedMs,
    dueAt: 0,
    state: 'leased',
    startedAt: null,
    advancedAt: null,
    endedAt: null,
    computeMs: 0,
    bill: null,
    step: 0,
    progress: start?.progress ?? null,
    checkpoint: start,
    answer: null,
    trusted: false,
    incomparable: false,
    isHit: false,
    verdict: null,
    forfeit: 0,
    credit: 0,
    backing: null,
    annulled: false,
  };
}

/** `opening` comes from `openingFor`, which is the check on every lease. */
export function lease(ledger: Ledger, task: Task, host: Host, opening: Opening): Attempt {
  const bag = ledger.bag(task.bagId);
  const attempt = newAttempt(task, opening, {
    id: ledger.newId(),
    hostId: host.id,
    ownerId: host.ownerId,
    network: host.network,
    leasedAt: ledger.now,
    expectedMs: taskMs(bag, task, costAfter(task, opening.start), speedOf(host)),
  });
  if (host.price > 0) openBill(ledger, { task, attempt }, host);
  if (opening.route) takeRoute(ledger, task, attempt, opening.route);
  if (task.attempts.length === 0) bag.tried += 1;
  task.attempts.push(attempt);
  settle(ledger, task);
  return attempt;
}

/** A host's clock is believed only as far as the server's agrees. */
export function recordComputeTime(ledger: Ledger, attempt: Attempt, claimedMs: number): void {
  const possibleMs = Math.min(claimedMs, ledger.now - attempt.leasedAt);
  const addedMs = Math.max(0, possibleMs - attempt.computeMs);
  attempt.computeMs = Math.max(attempt.computeMs, possibleMs);
  countUsage(ledger, ledger.bag(attempt.bagId), addedMs);
  if (ledger.host(attempt.hostId).referee) ledger.bag(attempt.bagId).refereeMs += addedMs;
  payBill(ledger, attempt);
}

/** Whether the chain is where the attempt left it. */
function mayCarryOn(task: Task, attempt: Attempt): boolean {
  if (!isChained(task) || !isOnCourse(attempt)) return false;
  const { course } = attempt;
  return marksAhead(course).length > 0 || course.step === stepOf(headOf(task.chain));
}

/** A host that comes back late carries on, as long as nobody has taken its task over. */
function revive(ledger: Ledger, { task, attempt }: Claim): void {
  const interrupted = attempt.state === 'lost' || attempt.state === 'released';
  const { state, deletedAt } = ledger.bag(task.bagId);
  const wanted = task.state === 'waiting' && state === 'running' && !deletedAt;
  if (!interrupted || !wanted || attempt.annulled || isSuperseded({ task, attempt })) return;
  if ((task.chain || attempt.course) && !mayCarryOn(task, attempt)) return;
  // If a result was built on this attempt's checkpoint, the two share an owner and make one vote.
  const since = resultsSince(task, attempt);
  if (since.some((result) => overlap(lineageOf(result), lineageOf(attempt)))) return;
  if (!reserveAhead(ledger, { task, attempt })) return;
  attempt.state = 'leased';
  attempt.endedAt = null;
  settle(ledger, task);
}

/** Takes a heartbeat for one attempt. A late or repeated one never moves it backwards. */
export function hearHolding(ledger: Ledger, claim: Claim, running: Holding['running']): void {
  const { task, attempt } = claim;
  revive(ledger, claim);
  if (attempt.state !== 'leased' || !running) return;
  recordComputeTime(ledger, attempt, running.computeMs);
  hearResumed(attempt, running.resumedAt);
  noteLength(ledger, claim);
  attempt.startedAt ??= ledger.now - attempt.computeMs;
  if (running.step > attempt.step && running.step !== attempt.start?.step) {
    attempt.step = running.step;
    attempt.progress = running.progress ?? null;
    attempt.advancedAt = ledger.now;
    learnFromProgress(ledger, claim);
  }
  if (!reserveAhead(ledger, claim)) endAttempt(ledger, claim, 'released');
  ledger.touch(task);
}

/** Ends a leased attempt with no report. Leaving is normal, so nobody is charged for it. */
export function endAttempt(
  ledger: Ledger,
  { task, attempt }: Claim,
  state: 'lost' | 'released' | 'cancelled',
): void {
  if (attempt.state !== 'leased') return;
  attempt.state = state;
  attempt.endedAt = ledger.now;
  if (extendChain(ledger, { task, attempt })) reviewChain(ledger, task);
  settle(ledger, task);
}

/** Takes an overdue attempt from a host that is still there. That counts against the host alone. */
export function giveUp(ledger: Ledger, claim: Claim): void {
  chargeFailure(ledger, claim, 1);
  endAttempt(ledger, claim, 'cancelled');
}
