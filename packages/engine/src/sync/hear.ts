// The first half of a sync: what a host said goes through core's state machine.
import {
  abilitiesAfter,
  type Claim,
  endAttempt,
  excuseAbsence,
  hasReported,
  hearError,
  hearHolding,
  hearMarks,
  hearResult,
  hearResumed,
  noteGivingBack,
  type Report,
  recount,
  renewLease,
  type SyncRequest,
  showsOutdatedPage,
  wantsReport,
} from '@tabgrid/core';
import { letGo } from '../leases.ts';
import type { Store } from '../store.ts';
import type { Inbox } from './inbox.ts';

export interface SyncCall {
  readonly hostId: number;
  readonly request: SyncRequest;
  readonly network: string;
  /** The request also carried the administrator's session. */
  readonly trusted: boolean;
  /** It carried the session of a scientist who may run these projects' bags. */
  readonly trustedIn?: readonly number[];
  /** It came from the server's own referee. */
  readonly referee?: boolean;
  /** For a poll that was woken: when it was last heard. */
  heardAt?: number;
}

/** A host's attempts by their ids. Another host's is not among them, so naming it does nothing. */
export type OwnClaims = ReadonlyMap<string, Claim>;

const isLeased = (claim: Claim): boolean => claim.attempt.state === 'leased';

function hearReport(
  store: Store,
  inbox: Inbox,
  claim: Claim,
  report: Report,
): 'heard' | 'given back' | 'undecided' {
  if (!hasReported(claim.attempt)) hearResumed(claim.attempt, report.resumedAt);
  if (hearMarks(store, claim, report.reached, report.outcome === 'result'))
    recount(store, claim.task);
  if (report.outcome === 'released') return 'given back';
  if (!wantsReport(store, claim)) {
    return store.bag(claim.task.bagId).resuming === 'unsound' ? 'given back' : 'heard';
  }
  const delivery = { claim, report };
  const admission = inbox.admit(delivery);
  if (admission.as === 'unusable') return 'given back';
  if (admission.as === 'undecided') return 'undecided';
  if (admission.as === 'error') hearError(store, claim, report.computeMs);
  else {
    store.host(claim.attempt.hostId).giveBacks = 0;
    hearResult(store, claim, report.computeMs, admission.answer);
  }
  inbox.keep(delivery);
  return 'heard';
}

/** Returns the ids of the reports that are left for a later sync. */
export function hearHost(store: Store, inbox: Inbox, call: SyncCall, own: OwnClaims): Set<string> {
  const { hostId, request, network, trusted, trustedIn, referee } = call;
  const host = store.host(hostId);
  const unheard = new Set<string>();
  if (store.owner(host.ownerId).banned) return unheard;

  const { cores, benchmark, cache } = request;
  const abilities = abilitiesAfter(host.abilities, request);
  const claims = [...own.values()];
  excuseAbsence(store, host, claims);
  renewLease(store, host, {
    cores,
    benchmark,
    abilities,
    cache,
    network,
    trusted,
    trustedIn,
    referee,
  });

  const givenBack = new Set<Claim>();
  for (const report of request.reports) {
    const claim = own.get(report.attemptId);
    if (!claim) {
      if (store.withholds(report.attemptId)) unheard.add(report.attemptId);
    } else if (showsOutdatedPage(request, report)) endAttempt(store, claim, 'released');
    else {
      const fate = hearReport(store, inbox, claim, report);
      if (fate === 'undecided') unheard.add(report.attemptId);
      if (fate !== 'given back' || !isLeased(claim)) continue;
      givenBack.add(claim);
      endAttempt(store, claim, 'released');
    }
  }
  for (const { attemptId, running } of request.holding) {
    const claim = own.get(attemptId);
    if (!claim) continue;
    hearHolding(store, claim, running);
    if (hearMarks(store, claim, running?.reached)) recount(store, claim.task);
  }

  // A result that waits to be compared keeps its lease. Heard late, it might no longer count.
  const leaving = cores === 0 ? claims.filter(({ attempt }) => !unheard.has(attempt.id)) : [];
  for (const claim of leaving) if (isLeased(claim)) givenBack.add(claim);
  noteGivingBack(store, host, [...givenBack]);
  if (cores === 0 && leaving.length === claims.length) letGo(store, host, claims, 'released');
  else for (const claim of leaving) endAttempt(store, claim, 'released');
  return unheard;
}
