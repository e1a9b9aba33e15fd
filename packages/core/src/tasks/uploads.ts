import type { Ledger } from '../ledger/ledger.ts';
import type { Checkpoint, Claim } from '../ledger/records.ts';
import type { CheckpointQuery } from '../protocol/host.ts';
import { keptCheckpoints } from '../segments/chain.ts';
import { extendChain } from '../segments/making.ts';
import { reviewChain } from '../segments/review.ts';
import { lineageOf } from '../verification/lineage.ts';
import { hearResumed } from '../verification/resuming.ts';
import { wouldBeTrusted } from '../verification/tally.ts';
import { dropSpareCheckpoints } from './checkpoints.ts';

/**
 * Takes a host's checkpoint, even after its lease has ended: a closing page's last one may come late.
 * The server makes `hash` from the bytes. Returns the checkpoint if its bytes are to be stored.
 */
export function hearCheckpoint(
  ledger: Ledger,
  claim: Claim,
  { step, progress, hash, computeMs, resumedAt }: CheckpointQuery & { hash?: string },
): Checkpoint | null {
  const { task, attempt } = claim;
  // An attempt's first checkpoint always replaces the one that it was leased with. The step of that
  // one is only another host's claim, and a false claim must not block honest checkpoints.
  const own = attempt.checkpoint?.id === attempt.start?.id ? null : attempt.checkpoint;
  if (attempt.annulled || (own && step <= own.step)) return null;
  if (ledger.bag(task.bagId).resuming === 'unsound') return null;
  hearResumed(attempt, resumedAt);
  const ownMs = Math.min(computeMs ?? attempt.computeMs, ledger.now - attempt.leasedAt);
  const checkpoint: Checkpoint = {
    id: ledger.newId(),
    step,
    progress: progress ?? null,
    lineage: lineageOf(attempt),
    trusted: wouldBeTrusted(ledger, attempt),
    totalMs: (attempt.start?.totalMs ?? 0) + ownMs,
    ...(hash !== undefined && { hash, computeMs: ownMs }),
  };
  attempt.checkpoint = checkpoint;
  if (extendChain(ledger, claim)) reviewChain(ledger, task);
  dropSpareCheckpoints(task);
  ledger.touch(task);
  return attempt.checkpoint || keptCheckpoints(task).includes(checkpoint.id) ? checkpoint : null;
}
