// PRI-CR-WAIT (the desktop grid survey): PRI-CR, after letting a pool of hosts gather. The survey
// waits a fixed ten minutes, longer than most visits. Here a bag waits until idle cores outnumber
// its tasks, and at most 15 heartbeats from when a host first asks for it.
import type { Policy, Situation } from '../../policy.ts';
import { tasksAreScarce } from '../priority.ts';
import { priCr } from './pri-cr.ts';

const WAIT_HEARTBEATS = 15;

function isGathering(at: Situation): boolean {
  const { ledger, bag } = at;
  const waitedMs = ledger.now - (ledger.memory(bag).round?.madeAt ?? ledger.now);
  return (
    bag.tried === 0 && waitedMs < WAIT_HEARTBEATS * ledger.rules.heartbeatMs && !tasksAreScarce(at)
  );
}

export const priCrWait: Policy = {
  name: 'pri-cr-wait',
  summary:
    'As pri-cr, after up to 30 s for hosts to gather: for a few long tasks as a crowd arrives.',
  // The empty first plan starts the clock.
  plan: (offers, asking, at) =>
    priCr.plan(offers, asking, at) ?? (at.ledger.memory(at.bag).round ? undefined : []),
  pick: (offers, _host, at) => (isGathering(at) ? [] : offers),
};
