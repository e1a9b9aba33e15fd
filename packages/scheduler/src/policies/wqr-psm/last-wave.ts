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
/** A fast host turns to a waiting task when its own has under this share of that one's time left. */
const AHEAD = 0.6;
/** A slow host lets its task go when a waiting one would take it under this share of the time. */
const BEHIND = 0.8;
/** A turn costs a transfer and some repeated work, so it must last, and change, this many heartbeats. */
const LEAST_HEARTBEATS = 6;
const LEAST_CORES = 4;

/** Not under verification, where every further owner in a lineage makes its result less credible. */
function isLastWave(bag: Bag): boolean {
  const waiting = waitingTasks(bag);
  return waiting > 0 && waiting <= bag.running && bag.running >= LEAST_CORES && !isVerified(bag);
}

function isSlow(bag: Bag, host: Host): boolean {
  return speedOf(host) < SLOW * (bag.outlook?.medianSpeed ?? 0);
}

/** A host that fails is kept from the shortest: they hold the most work to lose. */
export function shortestForSlowHosts(
  offers: ReadonlySet<Task>,
  host: Host,
  { bag }: Situation,
): Iterable<Task> {
  return isLastWave(bag) && isSlow(bag, host) && host.failures === 0
    ? [...offers].reverse()
    : offers;
}

export function endsItsTurn(claim: Claim, ledger: Ledger): boolean {
  const { checkpoint, start, progress, computeMs, hostId } = claim.attempt;
  const bag = ledger.bag(claim.task.bagId);
  if (!isLastWave(bag) || !bag.outlook || !checkpoint?.progress || checkpoint.id === start?.id)
    return false;
  const host = ledger.host(hostId);
  const { heartbeatMs } = ledger.rules;
  const unsavedMs = workMs(
    bag,
    claim.task.cost * ((progress ?? 0) - checkpoint.progress),
    speedOf(host),
  );
  if (host.failures > 0 || unsavedMs > 2 * heartbeatMs) return false;

  const { longestOffer, medianSpeed } = bag.outlook;
  const leftMs = remainingMs(ledger, claim) + workMs(bag, costAhead(claim.task), speedOf(host));
  const offerMs = workMs(bag, longestOffer, medianSpeed);
  if (Math.min(computeMs, Math.abs(leftMs - offerMs)) <= LEAST_HEARTBEATS * heartbeatMs)
    return false;
  return isSlow(bag, host)
    ? workMs(bag, longestOffer, speedOf(host)) < BEHIND * leftMs
    : leftMs < AHEAD * offerMs;
}
