// The first half of a sync: what the hosts said goes through the state machine.
import {
  abilitiesAfter,
  type Claim,
  depart,
  endAttempt,
  excuseAbsence,
  hearError,
  hearHolding,
  hearResult,
  noteGivingBack,
  renewLease,
  type SyncRequest,
  showsOutdatedPage,
  wantsReport,
} from '@tabgrid/core';
import { group, sort } from 'd3-array';
import { and } from 'drizzle-orm';
import { inserting, isAnyOf } from '../platform/database/bulk.ts';
import type { Backend } from '../store/backend.ts';
import { attemptIsLeased } from '../store/conditions.ts';
import { joinPool } from '../store/pools.ts';
import { attempts, reports } from '../store/schema/schema.ts';
import type { WorkingSet } from '../store/working-set.ts';
import { Arrivals } from './arrivals.ts';
import { BagBytes } from './bag-bytes.ts';
import { Comparisons } from './comparator/comparisons.ts';
import { Answers } from './verification/answers.ts';
import { haltSome } from './verification/halt.ts';

export interface SyncCall {
  readonly hostId: number;
  readonly request: SyncRequest;
  readonly network: string;
  /** The pool that it asked to be in, with the administrator's session. */
  readonly pool?: string;
  /** The request also carried the administrator's session. */
  readonly trusted: boolean;
  /** It carried the session of a scientist who may run these projects' bags. */
  readonly trustedIn?: readonly number[];
  /** For a poll that was woken: when it was last heard. */
  heardAt?: number;
}

export function attemptsNamed({ holding, reports }: SyncRequest): string[] {
  return [...holding, ...reports].map((each) => each.attemptId);
}

const isLeased = (claim: Claim): boolean => claim.attempt.state === 'leased';

/** What a host names is nearly always what it holds, so one query is nearly always enough. */
async function loadNamedAndHeld(
  set: WorkingSet,
  named: readonly string[],
  hostIds: readonly number[],
): Promise<Claim[]> {
  const held = await set.loadClaims(and(attemptIsLeased, isAnyOf(attempts.hostId, hostIds)));
  const found = new Set(held.map((claim) => claim.attempt.id));
  const ended = named.filter((id) => !found.has(id));
  if (ended.length === 0) return held;
  const more = await set.loadClaims(isAnyOf(attempts.id, ended));
  return sort(
    [...held, ...more.filter((claim) => !found.has(claim.attempt.id))],
    (claim) => claim.attempt.id,
  );
}

/** The hosts must be loaded. Returns each one's attempts, as far as they were loaded, in the order leased. */
export async function hearHosts(
  backend: Backend,
  set: WorkingSet,
  calls: readonly SyncCall[],
): Promise<Map<number, Claim[]>> {
  const hostIds = calls.map((call) => call.hostId);
  const named = calls.flatMap((call) => attemptsNamed(call.request));
  const claims = await loadNamedAndHeld(set, named, hostIds);
  const claimsOf = group(claims, (claim) => claim.attempt.hostId);
  const kept: (typeof reports.$inferInsert)[] = [];

  const reported = new Set(calls.flatMap((call) => call.request.reports.map((r) => r.attemptId)));
  const comparisons = new Comparisons(backend, set.tx);
  const answers = new Answers(set, comparisons);
  await answers.preload(claims.filter((claim) => reported.has(claim.attempt.id)));
  const bagBytes = new BagBytes(set, backend.limits);
  const arrivals = new Arrivals(set);
  await arrivals.preload(calls.flatMap((call) => call.request.reports));

  for (const { hostId, request, network, pool, trusted, trustedIn } of calls) {
    const host = set.host(hostId);
    if (set.owner(host.ownerId).banned) continue;
    if (pool) await joinPool(set.tx, host, pool);
    // Another host's attempt is not in here, so naming it does nothing.
    const own = new Map(claimsOf.get(hostId)?.map((claim) => [claim.attempt.id, claim]));
    const { cores, benchmark, cache } = request;
    const abilities = abilitiesAfter(host.abilities, request);
    excuseAbsence(set, host, claimsOf.get(hostId) ?? []);
    renewLease(set, host, { cores, benchmark, abilities, cache, network, trusted, trustedIn });

    const givenBack = new Set<Claim>();
    for (const report of request.reports) {
      const claim = own.get(report.attemptId);
      if (!claim) continue;
      // Files can go missing through no fault of the task, as when a backup is restored.
      if (report.outcome === 'released' || !arrivals.cover(report) || !answers.canJudge(claim)) {
        if (isLeased(claim)) givenBack.add(claim);
        endAttempt(set, claim, 'released');
      } else if (showsOutdatedPage(request, report)) endAttempt(set, claim, 'released');
      else if (wantsReport(set, claim)) {
        kept.push(report);
        bagBytes.add(claim.task.bagId, report);
        arrivals.take(claim.task.bagId, report);
        if (report.outcome === 'error') hearError(set, claim, report.computeMs);
        else {
          host.giveBacks = 0;
          hearResult(set, claim, report.computeMs, await answers.of(claim, report));
          if (claim.task.attempts.length > 1) await answers.noteConflict(claim);
        }
      }
    }
    for (const { attemptId, running } of request.holding) {
      const claim = own.get(attemptId);
      if (claim) hearHolding(set, claim, running);
    }
    if (request.cores === 0)
      for (const claim of own.values()) if (isLeased(claim)) givenBack.add(claim);
    noteGivingBack(set, host, [...givenBack]);
    if (request.cores === 0) depart(set, host, [...own.values()], 'released');
  }

  for (const bag of answers.halted) await haltSome(set, bag);
  await bagBytes.pauseFullBags();
  set.writes.add(
    inserting(
      reports,
      kept.map((report) => comparisons.annotate(report)),
    ),
  );
  await arrivals.save();
  return claimsOf;
}
