import { hearCheckpoint, Refusal } from '@tabgrid/core';
import { and, eq, sql } from 'drizzle-orm';
import { isAnyOf } from '../database/bulk.ts';
import { attempts, checkpoints } from '../database/schema.ts';
import type { Grid } from '../grid.ts';
import { batched } from '../store/batched.ts';
import { attemptIsLeased } from '../store/conditions.ts';
import { transact } from '../store/transact.ts';

export interface Upload {
  hostId: number;
  attemptId: string;
  step: number;
  progress?: number;
  bytes: Uint8Array;
}

function saveCheckpoints(grid: Grid, uploads: readonly Upload[]): Promise<undefined[]> {
  return transact(grid, async (set) => {
    const found = await set.loadClaims(
      isAnyOf(
        attempts.id,
        uploads.map((each) => each.attemptId),
      ),
    );
    const claims = new Map(found.map((claim) => [claim.attempt.id, claim]));
    const rows = uploads.flatMap((upload) => {
      const claim = claims.get(upload.attemptId);
      const kept = claim?.attempt.hostId === upload.hostId && hearCheckpoint(set, claim, upload);
      return kept ? { id: kept.id, bytes: upload.bytes } : [];
    });
    // A later upload may have made an earlier one spare.
    const inUse = new Set(found.map(({ attempt }) => attempt.checkpoint?.id));
    const kept = rows.filter(({ id }) => inUse.has(id));
    if (kept.length > 0) await set.tx.insert(checkpoints).values(kept);
    return uploads.map(() => undefined);
  });
}

/** One that is of no use, or is not this host's to give, is dropped without complaint. */
export const saveCheckpoint = batched({
  run: saveCheckpoints,
  bytesOf: (upload) => upload.bytes.length,
});

export async function readCheckpoint(
  { db }: Grid,
  hostId: number,
  attemptId: string,
): Promise<Uint8Array> {
  const [found] = await db
    .select({ bytes: checkpoints.bytes })
    .from(attempts)
    .innerJoin(checkpoints, eq(checkpoints.id, sql`(${attempts.checkpoint}::json ->> 'id')::uuid`))
    .where(and(eq(attempts.id, attemptId), eq(attempts.hostId, hostId), attemptIsLeased));
  if (!found) throw new Refusal('That attempt has no checkpoint.', 'not-found');
  return found.bytes;
}
