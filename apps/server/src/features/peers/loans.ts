// The lender's record of which attempts are peers'. A report waits here until its peer has it, so
// that the volunteer's outbox never depends on another server.
import type { Report, SyncReply, SyncRequest } from '@tabgrid/core';
import { attemptsNamed } from '@tabgrid/engine';
import { and, eq, isNotNull, isNull, lt, or, type SQL, sql } from 'drizzle-orm';
import { checkedReport } from '../../dispatch/checked-report.ts';
import { isAnyOf } from '../../platform/database/bulk.ts';
import type { Backend } from '../../store/backend.ts';
import { loans, peers } from '../../store/schema/schema.ts';

export type Loan = typeof loans.$inferSelect;

const KEPT_MS = 30 * 86_400_000;

function these(hostId: number, attemptIds: string[]): SQL | undefined {
  return and(eq(loans.hostId, hostId), isAnyOf(loans.attemptId, attemptIds));
}

export function loansOf({ db }: Backend, hostId: number): Promise<Loan[]> {
  return db.select().from(loans).where(eq(loans.hostId, hostId)).orderBy(loans.attemptId);
}

/** Stores the host's reports on loans, and forgets those that it no longer holds. Returns the rest. */
export async function hearLoans(
  backend: Backend,
  hostId: number,
  known: readonly Loan[],
  request: SyncRequest,
): Promise<Loan[]> {
  const named = new Set(attemptsNamed(request));
  const sent = new Map(request.reports.map((report) => [report.attemptId, report]));
  const dropped = known.filter((loan) => !loan.report && !named.has(loan.attemptId));
  if (dropped.length > 0) {
    const ids = dropped.map((loan) => loan.attemptId);
    await backend.db.delete(loans).where(and(these(hostId, ids), isNull(loans.report)));
  }
  const reported = known.filter((loan) => !loan.report && sent.has(loan.attemptId));
  for (const loan of reported) {
    loan.report = checkedReport(sent.get(loan.attemptId) as Report, backend.limits);
    loan.changedAt = backend.now();
  }
  if (reported.length > 0) {
    await backend.db
      .insert(loans)
      .values(reported)
      .onConflictDoUpdate({
        target: [loans.hostId, loans.attemptId],
        set: { report: sql`excluded.report`, changedAt: backend.now() },
      });
  }
  return known.filter((loan) => !dropped.includes(loan));
}

/** Returns the ids that it recorded. It skips an id that the host already holds, for any peer. */
export async function recordLoans(
  backend: Backend,
  hostId: number,
  peerId: number,
  { leases, bags }: Pick<SyncReply, 'leases' | 'bags'>,
): Promise<Set<string>> {
  const rows = leases.flatMap(({ attemptId, bagId, files = [] }) => {
    const bag = bags.find(({ id }) => id === bagId);
    if (!bag) return [];
    const hashes = [bag.app, ...bag.files, ...files].map(({ hash }) => hash);
    return { hostId, attemptId, peerId, hashes, changedAt: backend.now() };
  });
  if (rows.length === 0) return new Set();
  const recorded = await backend.db
    .insert(loans)
    .values(rows)
    .onConflictDoNothing()
    .returning({ id: loans.attemptId });
  return new Set(recorded.map(({ id }) => id));
}

/** Ends the loans of reports that the peer has taken, or has refused for good. */
export async function closeLoans(
  { db }: Backend,
  hostId: number,
  peerId: number,
  reports: readonly Report[],
): Promise<void> {
  if (reports.length === 0) return;
  const closed = await db
    .delete(loans)
    .where(
      these(
        hostId,
        reports.map((report) => report.attemptId),
      ),
    )
    .returning({ id: loans.attemptId });
  const deliveredMs = reports
    .filter((report) => closed.some(({ id }) => id === report.attemptId))
    .reduce((sum, report) => sum + (report.outcome === 'result' ? report.computeMs : 0), 0);
  await db
    .update(peers)
    .set({ deliveredMs: sql`${peers.deliveredMs} + ${deliveredMs}` })
    .where(eq(peers.id, peerId));
}

/** Hosts with reports for this peer that their own syncs have not passed on. */
export async function hostsInArrears(
  { db, now, rules }: Backend,
  peerId: number,
): Promise<number[]> {
  const overdue = and(isNotNull(loans.report), lt(loans.changedAt, now() - rules.leaseMs));
  const rows = await db
    .selectDistinct({ hostId: loans.hostId })
    .from(loans)
    .where(and(eq(loans.peerId, peerId), overdue))
    .limit(32);
  return rows.map(({ hostId }) => hostId);
}

/** Drops the loans of hosts that left long ago, and the reports that a peer has long failed to take. */
export async function forgetOldLoans({ db, now }: Backend): Promise<void> {
  const longAgo = now() - KEPT_MS;
  const hostIsGone = sql`${loans.hostId} in (select id from hosts where seen_at < ${longAgo})`;
  await db
    .delete(loans)
    .where(and(lt(loans.changedAt, longAgo), or(isNotNull(loans.report), hostIsGone)));
}
