import { hearCheckpoint, Refusal } from '@tabgrid/core';
import { and, eq, type SQL, sql } from 'drizzle-orm';
import { attempts, checkpoints } from '../database/schema.ts';
import type { Grid } from '../grid.ts';
import { transact } from '../store/transact.ts';

export interface Upload {
  step: number;
  progress?: number;
  bytes: Uint8Array;
}

function ownAttempt(hostId: number, attemptId: string): SQL | undefined {
  return and(eq(attempts.id, attemptId), eq(attempts.hostId, hostId));
}

/** One that is of no use, or is not this host's to give, is dropped without complaint. */
export function saveCheckpoint(
  grid: Grid,
  hostId: number,
  attemptId: string,
  upload: Upload,
): Promise<void> {
  return transact(grid, async (set) => {
    const claims = await set.loadClaims(ownAttempt(hostId, attemptId));
    const claim = claims.find(({ attempt }) => attempt.id === attemptId);
    const kept = claim && hearCheckpoint(set, claim, upload);
    if (kept) await set.tx.insert(checkpoints).values({ id: kept.id, bytes: upload.bytes });
  });
}

export async function readCheckpoint(
  { db }: Grid,
  hostId: number,
  attemptId: string,
): Promise<Uint8Array> {
  const [found] = await db
    .select({ bytes: checkpoints.bytes })
    .from(attempts)
    .innerJoin(checkpoints, eq(checkpoints.id, sql`(${attempts.checkpoint}::json ->> 'id')::uuid`))
    .where(ownAttempt(hostId, attemptId));
  if (!found) throw new Refusal('That attempt has no checkpoint.', 'not-found');
  return found.bytes;
}
