// A host sends only the changes to a large checkpoint. The server keeps each state whole, so that any
// host can take it in one download.
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { applyPatch, GZIP_VERSION, Refusal } from '@tabgrid/core';
import { and, eq } from 'drizzle-orm';
import pLimit from 'p-limit';
import type { Chunks } from '../../platform/files/drafts.ts';
import type { Backend } from '../../store/backend.ts';
import { attempts, checkpoints, tasks } from '../../store/schema/schema.ts';
import type { Upload } from './hand-over.ts';

/** Each takes a few times a state's size in memory. */
const inTurn = pLimit(1);
const unusable = (): Refusal =>
  new Refusal('Those changes do not fit a checkpoint that is kept. Send it whole.', 'conflict');

/** Only a state that the attempt made or was given. From another's, it could agree without computing. */
async function earlierFile(
  { db }: Backend,
  { hostId, attemptId }: Upload,
  step: number,
): Promise<string | undefined> {
  const [found] = await db
    .select({ held: attempts.checkpoint, chain: tasks.chain })
    .from(attempts)
    .innerJoin(tasks, and(eq(tasks.bagId, attempts.bagId), eq(tasks.index, attempts.taskIndex)))
    .where(and(eq(attempts.id, attemptId), eq(attempts.hostId, hostId)));
  const made = found?.chain?.links.filter(({ votes }) => votes[0]?.attemptId === attemptId) ?? [];
  const earlier = [found?.held, ...made.map(({ state }) => state)].find(
    (each) => each?.step === step,
  );
  if (!earlier) return undefined;
  const [row] = await db.select().from(checkpoints).where(eq(checkpoints.id, earlier.id));
  return row?.hash;
}

async function unpacked(bytes: Buffer, maxOutputLength: number): Promise<Buffer> {
  if (bytes[0] !== GZIP_VERSION) return bytes;
  return promisify(gunzip)(bytes.subarray(1), { maxOutputLength, chunkSize: 2 ** 20 });
}

/** The whole checkpoint, as a host would have sent it. `changes` are packed like one. */
export async function patched(
  backend: Backend,
  upload: Upload,
  earlierStep: number,
  changes: Chunks,
): Promise<Uint8Array[]> {
  const limit = backend.limits.checkpointBytes;
  const draft = await backend.files.drafts.write(changes);
  return inTurn(async () => {
    const hash = await earlierFile(backend, upload, earlierStep);
    if (!hash) throw unusable();
    const kept = await backend.files.readBytes(hash);
    const state = await Promise.all([
      unpacked(kept, limit),
      unpacked(await readFile(draft.path), limit),
    ]).then(
      ([earlier, patch]) => applyPatch(earlier, patch, limit),
      () => undefined,
    );
    if (!state) throw unusable();
    // Compressing takes most of the time, and a state that hardly shrank before will not now.
    if (kept.length > 0.8 * state.length) return [state];
    const zipped = await promisify(gzip)(state, { level: 1, chunkSize: 2 ** 20 });
    return zipped.length + 1 < state.length ? [Uint8Array.of(GZIP_VERSION), zipped] : [state];
  }).finally(() => backend.files.drafts.drop(draft));
}
