// The first half of a sync: what the hosts said goes through the state machine.
import {
  type Claim,
  depart,
  endAttempt,
  hearError,
  hearHolding,
  hearResult,
  renewLease,
  type SyncRequest,
  wantsReport,
} from '@tabgrid/core';
import { group } from 'd3-array';
import { and, or } from 'drizzle-orm';
import { joinPool } from '../budgets/pools.ts';
import { Comparisons } from '../comparator/comparisons.ts';
import { insertRows, isAnyOf } from '../database/bulk.ts';
import { attempts, hosts, reports } from '../database/schema.ts';
import type { Grid } from '../grid.ts';
import { attemptIsLeased } from '../store/conditions.ts';
import type { WorkingSet } from '../store/working-set.ts';
import { Arrivals } from '../uploads/arrivals.ts';
import { Answers } from '../verification/answers.ts';

export interface SyncCall {
  readonly hostId: number;
  readonly request: SyncRequest;
  readonly network: string;
  /** The pool that it asked to be in, with the administrator's session. */
  readonly pool?: string;
  /** The request also carried the scientist's session. */
  readonly trusted: boolean;
}

export function attemptsNamed({ holding, reports }: SyncRequest): string[] {
  return [...holding, ...reports].map((each) => each.attemptId);
}

/** Returns each host's attempts, as far as they were loaded, in the order leased. */
export async function hearHosts(
  grid: Grid,
  set: WorkingSet,
  calls: readonly SyncCall[],
): Promise<Map<number, Claim[]>> {
  const hostIds = calls.map((call) => call.hostId);
  await set.loadHosts(isAnyOf(hosts.id, hostIds));
  const named = calls.flatMap((call) => attemptsNamed(call.request));
  const claims = await set.loadClaims(
    or(isAnyOf(attempts.id, named), and(attemptIsLeased, isAnyOf(attempts.hostId, hostIds))),
  );
  const claimsOf = group(claims, (claim) => claim.attempt.hostId);
  const kept: (typeof reports.$inferInsert)[] = [];

  const reported = new Set(calls.flatMap((call) => call.request.reports.map((r) => r.attemptId)));
  const comparisons = new Comparisons(grid);
  const answers = new Answers(set, comparisons);
  await answers.preload(claims.filter((claim) => reported.has(claim.attempt.id)));
  const arrivals = new Arrivals(set);
  await arrivals.preload(calls.flatMap((call) => call.request.reports));

  for (const { hostId, request, network, pool, trusted } of calls) {
    const host = set.host(hostId);
    if (pool) await joinPool(set.tx, host, pool);
    // Another host's attempt is not in here, so naming it does nothing.
    const own = new Map(claimsOf.get(hostId)?.map((claim) => [claim.attempt.id, claim]));
    const { cores, benchmark, abilities, cache } = request;
    renewLease(set, host, { cores, benchmark, abilities, cache, network, trusted });

    for (const report of request.reports) {
      const claim = own.get(report.attemptId);
      if (!claim) continue;
      // Files can go missing through no fault of the task, as when a backup is restored.
      if (report.outcome === 'released' || !arrivals.cover(report))
        endAttempt(set, claim, 'released');
      else if (wantsReport(set, claim)) {
        kept.push(report);
        arrivals.take(claim.task.bagId, report);
        if (report.outcome === 'error') hearError(set, claim, report.computeMs);
        else hearResult(set, claim, report.computeMs, await answers.of(claim, report));
      }
    }
    for (const { attemptId, running } of request.holding) {
      const claim = own.get(attemptId);
      if (claim) hearHolding(set, claim, running);
    }
    if (request.cores === 0) depart(set, host, [...own.values()], 'released');
  }

  await insertRows(
    set.tx,
    reports,
    kept.map((report) => comparisons.annotate(report)),
  );
  await arrivals.save();
  return claimsOf;
}
