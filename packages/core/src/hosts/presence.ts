import type { Ledger } from '../ledger/ledger.ts';
import { NO_EQUIPMENT } from '../ledger/new-records.ts';
import type { Claim, Host } from '../ledger/records.ts';
import { endAttempt } from '../tasks/attempts.ts';
import { clampRatio } from './performance.ts';

export type Greeting = Pick<Host, 'cores' | 'benchmark' | 'network' | 'trusted'> &
  Partial<Pick<Host, 'abilities' | 'cache' | 'trustedIn' | 'referee'>>;

export function renewLease(ledger: Ledger, host: Host, greeting: Greeting): void {
  host.cores = greeting.cores;
  host.abilities = greeting.abilities ?? NO_EQUIPMENT;
  host.cache = greeting.cache ?? host.cache;
  host.benchmark = clampRatio(greeting.benchmark);
  host.network = greeting.network;
  host.referee = greeting.referee ?? false;
  host.trusted = greeting.trusted || host.referee || host.vouched;
  host.trustedIn = greeting.trustedIn ? [...greeting.trustedIn, ...host.vouchedIn] : host.vouchedIn;
  host.leaseUntil = ledger.now + ledger.rules.leaseMs;
  host.leaving = false;
  host.seenAt = ledger.now;
}

/** A closing page cannot tell whether it is being reloaded, so its lease is cut short, not ended. */
export function announceLeaving(ledger: Ledger, host: Host): void {
  if (host.leaseUntil === null) return;
  host.leaving = true;
  host.leaseUntil = Math.min(host.leaseUntil, ledger.now + ledger.rules.graceMs);
}

/** The host stopped (`released`) or its lease ran out (`lost`): all that it held is free again. */
export function depart(
  ledger: Ledger,
  host: Host,
  held: readonly Claim[],
  state: 'released' | 'lost',
): void {
  for (const claim of held) endAttempt(ledger, claim, state);
  host.leaseUntil = null;
  host.leaving = false;
  host.held = 0;
  host.freeAt = [];
}
