import type { Ledger } from '../ledger/ledger.ts';
import type { Host } from '../ledger/records.ts';
import { MAX_HELD } from '../protocol/bounds.ts';
import { isDisgraced } from '../verification/credibility.ts';

const FIRST_BACKOFF_MS = 1_000;
const LONGEST_BACKOFF_MS = 600_000;
/** One error may be the task's fault. This many in a row suggest that the host is at fault. */
export const FAILING_ERRORS = 2;

/** Leaves a host without new work, for twice as long with each offence. */
export function backOff(ledger: Ledger, host: Host, offences: number): void {
  const waitMs = Math.min(LONGEST_BACKOFF_MS, FIRST_BACKOFF_MS * 2 ** (offences - 1));
  host.backoffUntil = Math.max(host.backoffUntil, ledger.now + waitMs);
}

/** Whether the host errs in a row, and has been backed off until after this time. */
export function isBlamedSince(host: Host, time: number): boolean {
  return host.errorsInRow >= FAILING_ERRORS && host.backoffUntil > Math.max(0, time);
}

export function isBlamedLately(ledger: Ledger, host: Host): boolean {
  return isBlamedSince(host, ledger.now - LONGEST_BACKOFF_MS);
}

/** The most attempts that a host may hold. */
export function allowance(ledger: Ledger, host: Host): number {
  const owner = ledger.owner(host.ownerId);
  if (owner.banned || host.backoffUntil > ledger.now) return 0;
  const failing = host.errorsInRow >= FAILING_ERRORS;
  return failing || (!host.trusted && isDisgraced(owner)) ? 1 : MAX_HELD;
}
