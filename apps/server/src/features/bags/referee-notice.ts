// What a bag says of the tasks that only the referee or a trusted host can settle.
import { type BagStatus, dutyOn, hasReferee, isTrustedFor, needsAnchor } from '@tabgrid/core';
import { crowdOf } from '@tabgrid/scheduler';
import type { Backend } from '../../store/backend.ts';
import type { BagRow } from '../../store/working-set.ts';
import type { Sample } from './samples.ts';

export interface Refereeing {
  /** The referee will do whatever no volunteer can. */
  isOnHand: boolean;
  /** Nothing waits but the referee's duties, so the bag needs no volunteer for now. */
  hasAllTheRest: boolean;
  /** The reduce is all that is left, and nobody is there who may run it. */
  strandsReduce: boolean;
  notice?: BagStatus['notices'][number];
}

const TRUSTED = 'Compute in your signed-in browser, or run "tabgrid host" with your token.';
const REDUCE = 'The reduce reads every result, so only the referee or a trusted host may run it.';

export function refereeingOf(backend: Backend, bag: BagRow, sample?: Sample): Refereeing {
  const isOnHand = hasReferee(backend.rules, bag);
  if (!sample) return { isOnHand, hasAllTheRest: false, strandsReduce: false };
  const { ledger, present, returned, untried } = sample;
  const crowd = crowdOf([], present);
  const duties = returned.map((task) => dutyOn(ledger, task, crowd));
  const hasAllTheRest = isOnHand && untried.length === 0 && duties.every(Boolean);
  const hasTrusted = present.some((host) => isTrustedFor(host, bag));
  const strandsReduce = !isOnHand && !hasTrusted && duties.includes('reduce');
  const known = { isOnHand, hasAllTheRest, strandsReduce };
  const { problem } = backend.referee;
  const failure = problem && `The server's referee cannot run. ${problem}`;
  if (strandsReduce) {
    const message = `${REDUCE} ${failure ?? 'This server has no referee that can run it.'} ${TRUSTED}`;
    return { ...known, notice: { kind: 'no-suitable-host', message } };
  }
  if (isOnHand || !needsAnchor(ledger, bag) || (hasTrusted && !failure)) return known;
  const cause = failure ?? 'This server has no referee that can run this bag.';
  const effect = hasTrusted
    ? 'A trusted host stands in for it.'
    : `Only volunteers whose work has agreed with a trusted host's can get a result accepted. ${TRUSTED}`;
  return { ...known, notice: { kind: 'no-referee', message: `${cause} ${effect}` } };
}
