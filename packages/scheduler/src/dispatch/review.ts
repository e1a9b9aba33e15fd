import {
  type Claim,
  endAttempt,
  giveUp,
  type Host,
  type Ledger,
  quietMs,
  runsOwnApp,
} from '@tabgrid/core';
import { policyNamed } from '../policies/registry.ts';
import { measureLoad } from './load.ts';

/** An honest host stops a hung app at the bag's timeout. This catches a host that does not. */
function hasHung(ledger: Ledger, { task, attempt }: Claim): boolean {
  const downloadMs = 20 * ledger.rules.leaseMs;
  return quietMs(ledger, attempt) > 2 * ledger.bag(task.bagId).timeoutMs + downloadMs;
}

const isLeased = (claim: Claim): boolean => claim.attempt.state === 'leased';

/**
 * Runs after a host's sync. Ends the attempts that the policy no longer wants, and returns the
 * rest.
 */
export function reviewHost(ledger: Ledger, host: Host, claims: readonly Claim[]): Claim[] {
  for (const claim of claims) {
    if (!isLeased(claim)) continue;
    // No policy hands out a duty, so none may take it back.
    const isDuty = host.referee || runsOwnApp(claim.task);
    const policy = isDuty ? undefined : policyNamed(ledger.bag(claim.task.bagId).policy);
    if (hasHung(ledger, claim) || policy?.givesUp?.(claim, ledger)) giveUp(ledger, claim);
    else if (policy?.retires?.(claim, ledger)) endAttempt(ledger, claim, 'cancelled');
  }
  const held = claims.filter(isLeased);
  measureLoad(ledger, host, held);
  return held;
}
