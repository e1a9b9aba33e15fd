// Penalty Sort-Median: Sort-Median on `ct + w(d + f)`, in rounds of one task for each host. Here a
// core is a host, tasks shorter than a batch count by the batch, and rounds and attempts time out.
import { meanCost, quietMs, workMs } from '@tabgrid/core';
import { sum } from 'd3-array';
import { expectedMs, penaltyMs } from '../../estimates.ts';
import { sortMedian } from '../../planners/sort-median.ts';
import type { Policy, Situation } from '../../policy.ts';
import { planOnCores } from '../planning.ts';

const REPLAN_SHARE = 0.35;
/** An attempt that has shown no progress for this many times its expected time has failed. */
const TIMEOUT_FACTOR = 4;

function roundIsOver({ ledger, bag }: Situation): boolean {
  const { round } = ledger.memory(bag);
  if (!round || bag.running === 0) return true;
  const timeoutMs = Math.max(ledger.rules.heartbeatMs, workMs(bag, meanCost(bag)));
  return (
    bag.done - round.doneBefore >= REPLAN_SHARE * round.size ||
    ledger.now - round.madeAt > timeoutMs
  );
}

export const psm: Policy = {
  name: 'psm',
  summary:
    'Sort-Median in short rounds, with no copies: for steady hosts of which some fail or run late.',
  rank: (cost) => -cost,
  plannedOnly: true,

  plan(offers, _asking, at) {
    if (!roundIsOver(at)) return undefined;
    const { ledger, bag, crowd } = at;
    const perCore = Math.max(1, Math.floor(ledger.rules.batchMs / workMs(bag, meanCost(bag))));
    const round = offers.slice(0, perCore * sum(crowd, (host) => host.cores));
    return planOnCores(sortMedian, round, at, (host) => penaltyMs(bag, host));
  },

  givesUp({ task, attempt }, ledger) {
    const bag = ledger.bag(task.bagId);
    if (bag.timedResults === 0) return false;
    // Doubling on each attempt lets a task that is simply long finish in the end.
    const timeoutMs =
      (ledger.rules.leaseMs +
        TIMEOUT_FACTOR * expectedMs(bag, task, ledger.host(attempt.hostId), attempt.start)) *
      2 ** (task.attempts.length - 1);
    return quietMs(ledger, attempt) > timeoutMs;
  },
};
