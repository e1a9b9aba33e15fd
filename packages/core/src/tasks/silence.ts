import type { Ledger } from '../ledger/ledger.ts';
import type { Attempt, Claim, Host } from '../ledger/records.ts';

const SILENT_HEARTBEATS = 2.5;

/** A silent host's work is given to others well before its lease runs out. */
export function isSilent(ledger: Ledger, host: Host): boolean {
  return host.leaving || ledger.now - host.seenAt > SILENT_HEARTBEATS * ledger.rules.heartbeatMs;
}

function quietSince({ advancedAt, startedAt, leasedAt }: Attempt): number {
  return Math.max(advancedAt ?? 0, startedAt ?? leasedAt);
}

/** How long an attempt has gone without getting further, while its host and the server were in touch. */
export function quietMs(ledger: Ledger, attempt: Attempt): number {
  return ledger.now - quietSince(attempt);
}

/**
 * Call this before the host's lease is renewed. A host that was out of touch for longer than a lease
 * could tell of no progress: the server was down, or the host slept while its tasks were on offer.
 */
export function excuseAbsence(ledger: Ledger, host: Host, claims: readonly Claim[]): void {
  const awayMs = ledger.now - host.seenAt;
  if (awayMs <= ledger.rules.leaseMs) return;
  for (const { task, attempt } of claims) {
    if (attempt.state === 'finished' || attempt.state === 'error') continue;
    attempt.advancedAt = Math.min(ledger.now, quietSince(attempt) + awayMs);
    ledger.touch(task);
  }
}
