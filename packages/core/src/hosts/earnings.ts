// A lease shows its holder a task's data, and keeps the task from others. Anyone can register
// a host, so a stranger is leased little until it returns work. One that only takes tasks and gives
// them back is backed off.
import { VISITORS } from '../budgets/pools.ts';
import type { Ledger } from '../ledger/ledger.ts';
import type { Attempt, Claim, Host } from '../ledger/records.ts';
import { backOff } from './backoff.ts';

/** What a new host may hold, and what each of its results adds to that. */
export const FIRST_ALLOWANCE = 8;
/** Nobody can check a checkpoint, so checkpoints alone take a host only this far. */
const ALLOWANCE_BY_CHECKPOINTS = 64;
/** How often in a row a host may give back work that it has barely touched, before it has to wait. */
const FREE_GIVE_BACKS = 5;
const EARNEST_MS = 10_000;

/** Whether a scientist or the administrator answers for the host. */
export function isAccountedFor(host: Host): boolean {
  return host.trusted || host.trustedIn.length > 0 || host.pool !== VISITORS;
}

function hasOwnCheckpoint({ checkpoint, start }: Attempt): boolean {
  return checkpoint !== null && checkpoint.id !== start?.id;
}

/** The most attempts that a host may hold, by what it has returned. */
export function earnedAllowance(host: Host, held: readonly Claim[]): number {
  if (isAccountedFor(host)) return Number.POSITIVE_INFINITY;
  // Long tasks give no result for hours, and a large machine should not stand idle until then.
  const saved = held.filter(({ attempt }) => hasOwnCheckpoint(attempt)).length;
  const byCheckpoints = Math.min(ALLOWANCE_BY_CHECKPOINTS, FIRST_ALLOWANCE * (1 + saved));
  return byCheckpoints + FIRST_ALLOWANCE * host.results;
}

/**
 * The host is about to give back or lose these leased attempts, which counts as one occasion. A pause
 * or a closed tab that interrupts real work is no offence, and makes up for an earlier one.
 */
export function noteGivingBack(ledger: Ledger, host: Host, claims: readonly Claim[]): void {
  if (claims.length === 0 || isAccountedFor(host)) return;
  const worked = claims.some(
    ({ attempt }) => attempt.computeMs >= EARNEST_MS || hasOwnCheckpoint(attempt),
  );
  host.giveBacks = Math.max(0, host.giveBacks + (worked ? -1 : 1));
  if (!worked && host.giveBacks > FREE_GIVE_BACKS) {
    backOff(ledger, host, host.giveBacks - FREE_GIVE_BACKS);
  }
}
