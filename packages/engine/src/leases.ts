// What becomes of a host's lease when the host, or the server, has been silent.
import {
  type Claim,
  depart,
  endAttempt,
  excuseAbsence,
  type Host,
  noteGivingBack,
} from '@tabgrid/core';
import { group } from 'd3-array';
import type { Store } from './store.ts';
import { answerTo, type Work } from './work.ts';

function* claimsByHost(store: Store, hosts: readonly Host[]): Work<Map<number, Claim[]>> {
  if (hosts.length === 0) return new Map();
  return group(yield* answerTo(store.loadClaims(hosts, [])), ({ attempt }) => attempt.hostId);
}

/**
 * Frees what a host held when it went. Attempts that the store withholds stay leased, so the host
 * then keeps its lease, whose expiry frees them later.
 */
export function letGo(
  store: Store,
  host: Host,
  held: readonly Claim[],
  state: 'released' | 'lost',
): void {
  if (store.withholdsAny(host)) for (const claim of held) endAttempt(store, claim, state);
  else depart(store, host, held, state);
}

/** Frees the tasks of those hosts whose lease had run out by `asOf`. */
export function* expireLeases(store: Store, hosts: readonly Host[], asOf = store.now): Work {
  const gone = hosts.filter(({ leaseUntil }) => leaseUntil !== null && leaseUntil <= asOf);
  const claimsOf = yield* claimsByHost(store, gone);
  for (const host of gone) {
    const held = claimsOf.get(host.id) ?? [];
    noteGivingBack(store, host, held);
    letGo(store, host, held, 'lost');
  }
}

/** Hosts could not renew their leases while the server was down, and have been computing all the same. */
export function* extendLeases(store: Store, hosts: readonly Host[]): Work {
  const { now, rules } = store;
  const present = hosts.filter((host) => host.leaseUntil !== null && !host.leaving);
  const longSilent = present.filter((host) => now - host.seenAt > rules.leaseMs);
  const claimsOf = yield* claimsByHost(store, longSilent);
  for (const host of present) {
    excuseAbsence(store, host, claimsOf.get(host.id) ?? []);
    host.leaseUntil = Math.max(host.leaseUntil ?? 0, now + rules.leaseMs);
    host.seenAt = now;
  }
}
