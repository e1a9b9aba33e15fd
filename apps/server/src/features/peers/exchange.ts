// One sync with a peer, on a host's behalf.
import {
  AttemptId,
  BagBrief,
  ClockRun,
  FileRef,
  Label,
  Lease,
  type Limits,
  longList,
  MAX_HELD,
  type Report,
  SYNC_REPORT_BYTES,
  SyncReply,
  type SyncRequest,
} from '@tabgrid/core';
import type { Offer } from '@tabgrid/scheduler';
import { z } from 'zod';
import type { Backend } from '../../store/backend.ts';
import type { PeerRow } from '../api/peering.ts';
import { closeLoans, type Loan, recordLoans } from './loans.ts';
import { askPeer, PeerFault } from './peer-calls.ts';

export type News = Pick<SyncReply, 'revoked' | 'leases' | 'bags'>;
export type Speaker = Pick<SyncRequest, 'benchmark' | 'abilities' | 'cannotRun' | 'holding'>;

/** A host waits this long for its own server's reply too. */
const SYNC_TIMEOUT_MS = 60_000;
const BAGS_PER_PEER = 2 ** 31;

/** A bag's data files and its runtime's assets together are always fewer than this. */
const MAX_FILES = 10_000;
/** A bag's clock gains a run each time that the bag is extended. */
const MAX_CLOCK_RUNS = 100_000;

const BagId = z.int32().min(0);
const Files = longList(FileRef, MAX_FILES);
const AttemptIds = z.array(AttemptId).max(MAX_HELD);

export const PeersReply = SyncReply.extend({
  acknowledged: AttemptIds,
  revoked: AttemptIds,
  leases: z.array(Lease.extend({ bagId: BagId, files: Files.optional() })).max(MAX_HELD),
  bags: z
    .array(
      BagBrief.extend({
        id: BagId,
        name: Label,
        project: Label.optional(),
        files: Files,
        clock: longList(ClockRun, MAX_CLOCK_RUNS).optional(),
      }),
    )
    .max(MAX_HELD),
});

/** Hosts keep a worker for each bag, so no two servers' bags may share an id. */
function localId(peer: PeerRow, bagId: number): number {
  return -(peer.id * BAGS_PER_PEER + bagId);
}

/** What the host sends passes through this server, so the lower of each limit holds. */
function localBrief(peer: PeerRow, bag: BagBrief, own: Limits): BagBrief {
  const limits = { ...bag.limits };
  for (const name of Object.keys(limits) as (keyof typeof limits)[]) {
    limits[name] = Math.min(limits[name], own[name]);
  }
  return { ...bag, id: localId(peer, bag.id), peer: peer.name, limits };
}

function batchOf(held: readonly Loan[]): Report[] {
  let sizeBytes = 0;
  return held
    .flatMap(({ report }) => report ?? [])
    .slice(0, MAX_HELD)
    .filter((report, at) => {
      sizeBytes += Buffer.byteLength(JSON.stringify(report));
      return at === 0 || sizeBytes <= SYNC_REPORT_BYTES;
    });
}

/** The peer is told only of its own attempts: not of the host's other work, cache or address. */
export async function exchange(
  backend: Backend,
  hostId: number,
  { benchmark, abilities, cannotRun, holding }: Speaker,
  { peer, cores, draining }: Offer<PeerRow>,
  held: readonly Loan[],
): Promise<News> {
  const reports = batchOf(held);
  const sent = new Set(reports.map((report) => report.attemptId));
  const running = new Map(holding.map((each) => [each.attemptId, each]));
  const unsent = held.filter(({ attemptId }) => !sent.has(attemptId)).slice(0, MAX_HELD);
  const json: SyncRequest = {
    cores,
    draining,
    benchmark,
    abilities,
    cannotRun,
    holding: unsent.map(({ attemptId }) => running.get(attemptId) ?? { attemptId }),
    reports,
    wait: false,
  };
  const call = { method: 'POST', hostId, json, signal: AbortSignal.timeout(SYNC_TIMEOUT_MS) };
  const reply = await askPeer(peer, '/host/sync', PeersReply, call).catch(async (error) => {
    // Reports that the peer will always refuse are dropped, or they would block the host's later ones.
    if (error instanceof PeerFault && error.final)
      await closeLoans(backend, hostId, peer.id, reports);
    throw error;
  });
  await closeLoans(backend, hostId, peer.id, reports);

  const room = draining ? 0 : Math.max(0, MAX_HELD - unsent.length);
  const offered = reply.leases.slice(0, room);
  const recorded = await recordLoans(backend, hostId, peer.id, { ...reply, leases: offered });
  const leases = offered.filter(({ attemptId }) => recorded.delete(attemptId));
  const revoked = new Set(reply.revoked);
  return {
    revoked: unsent
      .map((loan) => loan.attemptId)
      .filter((id) => revoked.has(id) && running.has(id)),
    leases: leases.map((lease) => ({ ...lease, bagId: localId(peer, lease.bagId) })),
    bags: reply.bags.map((bag) => localBrief(peer, bag, backend.limits)),
  };
}
