import { type CheckpointQuery, hearCheckpoint, keptCheckpoints, Refusal } from '@tabgrid/core';
import { and, eq, sql } from 'drizzle-orm';
import { insertRows, listOf } from '../../platform/database/bulk.ts';
import { rowsOf } from '../../platform/database/database.ts';
import type { Chunks } from '../../platform/files/drafts.ts';
import type { Draft } from '../../platform/files/storage.ts';
import type { Backend } from '../../store/backend.ts';
import { batched } from '../../store/batched.ts';
import { attemptIsLeased, attemptIsQueued } from '../../store/conditions.ts';
import { confirmFiles } from '../../store/files/catalogue.ts';
import { attempts, checkpoints } from '../../store/schema/schema.ts';
import { transactBeside } from '../../store/transact.ts';
import { stateHashOf } from './state-hash.ts';

export interface Upload extends CheckpointQuery {
  hostId: number;
  attemptId: string;
}

type Drafted = Upload & { draft: Draft; hash?: string };

/** Nothing is stored for an attempt that is another host's, or that has been reported. */
async function worthStoring({ db }: Backend, uploads: readonly Drafted[]): Promise<Drafted[]> {
  const hostIds = listOf(uploads.map(({ hostId }) => hostId));
  const ids = listOf(uploads.map(({ attemptId }) => attemptId));
  const rows = await rowsOf<{ open: boolean }>(
    db,
    sql`select exists (select from ${attempts}
        where id = upload.attempt and host_id = upload.host and state not in ('finished', 'error'))
      or ${attemptIsQueued(sql`upload.host`, sql`upload.attempt`)} as open
    from unnest(${hostIds}::text::int[], ${ids}::text::uuid[]) with ordinality as upload (host, attempt, place)
    order by place`,
  );
  return uploads.filter((_, at) => rows[at]?.open);
}

/** The files are durable before the transaction begins, so no sync waits for their bytes. */
async function keepCheckpoints(backend: Backend, uploads: readonly Drafted[]): Promise<void> {
  const drafts = new Map(uploads.map(({ draft }) => [draft.hash, draft]));
  await backend.files.writeTransient([...drafts.values()]);
  await transactBeside(backend, async (set) => {
    const senders = await set.lockHosts(uploads.map(({ hostId }) => hostId));
    const named = uploads.map(({ attemptId }) => attemptId);
    const found = await set.loadClaims(senders, named);
    await confirmFiles(set.tx, [...drafts.keys()], set.now);
    const claims = new Map(found.map((claim) => [claim.attempt.id, claim]));
    const rows = uploads.flatMap((upload) => {
      const claim = claims.get(upload.attemptId);
      const kept = claim && hearCheckpoint(set, claim, upload);
      return kept ? { id: kept.id, hash: upload.draft.hash } : [];
    });
    // A later upload may have made an earlier one spare.
    const inUse = new Set(found.flatMap(({ task }) => keptCheckpoints(task)));
    await insertRows(
      set.tx,
      checkpoints,
      rows.filter(({ id }) => inUse.has(id)),
    );
  });
}

const keepCheckpoint = batched({
  async run(backend, uploads: readonly Drafted[]) {
    const wanted = await worthStoring(backend, uploads);
    for (const each of wanted)
      each.hash = await stateHashOf(each.draft.path, backend.limits.checkpointBytes);
    if (wanted.length > 0) await keepCheckpoints(backend, wanted);
    return uploads.map(() => undefined);
  },
  bytesOf: ({ draft }) => draft.sizeBytes,
  isUnhurried: true,
});

/** One that is of no use, or is not this host's to give, is dropped without complaint. */
export async function saveCheckpoint(
  backend: Backend,
  upload: Upload,
  chunks: Chunks,
): Promise<void> {
  const { drafts } = backend.files;
  const draft = await drafts.write(chunks);
  await keepCheckpoint(backend, { ...upload, draft }).finally(() => drafts.drop(draft));
}

/** Returns the hash of its file. */
export async function findCheckpoint(
  { db }: Backend,
  hostId: number,
  attemptId: string,
): Promise<string> {
  const [found] = await db
    .select({ hash: checkpoints.hash })
    .from(attempts)
    .innerJoin(checkpoints, eq(checkpoints.id, sql`(${attempts.checkpoint}::json ->> 'id')::uuid`))
    .where(and(eq(attempts.id, attemptId), eq(attempts.hostId, hostId), attemptIsLeased));
  if (!found) throw new Refusal('That attempt has no checkpoint.', 'not-found');
  return found.hash;
}
