// Most lost time is cores standing idle while the last long tasks end. So in a bag's last wave, tasks
// take turns through their checkpoints: fast hosts work on the longest and slow ones on the shortest,
// and all end close together.
import {
  type Bag,
  type Claim,
  type Host,
  isVerified,
  type Ledger,
  speedOf,
  type Task,
  waitingTasks,
  workMs,
} from '@tabgrid/core';
import { costAhead, remainingMs } from '../../estimates.ts';
import type { Situation } from '../../policy.ts';

/** A host is slow below this share of the median speed. */
const SLOW = 0.8;
/**
 * A fast host switches tasks when its own needs less than this share of the longest offer's time.
 */
const AHEAD = 0.6;
/**
 * A slow host gives its task up when any offer would take less than this share of the time left.
 */
const BEHIND = 0.8;
/**
 * A switch costs a transfer and some repeated work. So the attempt must have run for this many
 * heartbeats, and its time left must differ from the longest offer's by as many.
 */
const LEAST_HEARTBEATS = 6;
const LEAST_CORES = 4;

/**
 * A verified bag has no last wave, because each owner added to a lineage lowers its credibility.
 */
function isLastWave(bag: Bag): boolean {
  const waiting = waitingTasks(bag);
  return waiting > 0 && waiting <= bag.running && bag.running >= LEAST_CORES && !isVerified(bag);
}

function isSlow(ledger: Ledger, bag: Bag, host: Host): boolean {
  return speedOf(host) < SLOW * (ledger.memory(bag).outlook?.medianSpeed ?? 0);
}

/**
 * In the last wave a slow host is offered the shortest tasks first. A host that has failed is not:
 * the shortest tasks are nearly done, so an error would lose the most work.
 */
export function shortestForSlowHosts(
  offers: ReadonlySet<Task>,
  host: Host,
  { ledger, bag }: Situation,
): Iterable<Task> {
  return isLastWave(bag) && isSlow(ledger, bag, host) && host.failures === 0
    ? [...offers].reverse()
    : offers;
}

export function endsItsTurn(claim: Claim, ledger: Ledger): boolean {
  const { checkpoint, start, progress, computeMs, hostId } = claim.attempt;
  const bag = ledger.bag(claim.task.bagId);
  const { outlook } = ledger.memory(bag);
  if (!isLastWave(bag) || !outlook || !checkpoint?.progress || checkpoint.id === start?.id)
    return false;
  const host = ledger.host(hostId);
  const { heartbeatMs } = ledger.rules;
  const unsavedMs = workMs(
    bag,
    claim.task.cost * ((progress ?? 0) - checkpoint.progress),
    speedOf(host),
  );
  if (host.failures > 0 || unsavedMs > 2 * heartbeatMs) return false;

  const { longestOffer, medianSpeed } = outlook;
  const leftMs = remainingMs(ledger, claim) + workMs(bag, costAhead(claim.task), speedOf(host));
  const offerMs = workMs(bag, longestOffer, medianSpeed);
  if (Math.min(computeMs, Math.abs(leftMs - offerMs)) <= LEAST_HEARTBEATS * heartbeatMs)
    return false;
  return isSlow(ledger, bag, host)
    ? workMs(bag, longestOffer, speedOf(host)) < BEHIND * leftMs
    : leftMs < AHEAD * offerMs;
}
