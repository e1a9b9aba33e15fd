// Result files on their way in. A host announces an attempt's files, sends each, and then reports.

import {
  faultOfResultFiles,
  isAccountedFor,
  Refusal,
  type SizedFile,
  type StoredFile,
  wantsReport,
} from '@tabgrid/core';
import { sum } from 'd3-array';
import { and, eq } from 'drizzle-orm';
import { insertRows } from '../../platform/database/bulk.ts';
import { runPrepared } from '../../platform/database/driver.ts';
import type { Chunks } from '../../platform/files/drafts.ts';
import type { Backend } from '../../store/backend.ts';
import { touchFiles } from '../../store/files/catalogue.ts';
import { lockNetwork } from '../../store/locks.ts';
import { attempts, hosts, uploads } from '../../store/schema/schema.ts';
import { transactBeside } from '../../store/transact.ts';
import { checkRoom, LEAST_FILE_BYTES } from './pending.ts';
import { whileArriving } from './under-way.ts';

/** Returns the hashes still to be sent: none, if the task no longer needs this attempt's report. */
export function announceFiles(
  backend: Backend,
  hostId: number,
  attemptId: string,
  files: readonly SizedFile[],
): Promise<string[]> {
  const fault = faultOfResultFiles(files, backend.limits);
  if (fault) throw new Refusal(`${fault}.`);
  const sizes = new Map(files.map(({ hash, sizeBytes }) => [hash, sizeBytes]));

  return transactBeside(backend, async (set) => {
    const claims = await set.loadClaims(await set.lockHosts([hostId]), [attemptId]);
    const claim = claims.find(({ attempt }) => attempt.id === attemptId);
    if (!claim) throw new Refusal('This host has no such attempt.', 'not-found');
    if (!wantsReport(set, claim)) return [];
    set.expectRunning([claim]);

    const known = await set.tx.select().from(uploads).where(eq(uploads.attemptId, attemptId));
    if (known.length === 0) {
      const host = set.host(hostId);
      if (!isAccountedFor(host)) {
        await runPrepared(set.tx, lockNetwork(host.network));
        const sizeBytes = sum(sizes.values(), (size) => Math.max(size, LEAST_FILE_BYTES));
        await checkRoom({ ...backend, db: set.tx }, 'unreported files', host, {
          attemptId,
          sizeBytes,
        });
      }
      const { network } = host;
      const fresh = { attemptId, hostId, network, arrived: false, announcedAt: set.now };
      const rows = [...sizes].map(([hash, sizeBytes]) => ({ ...fresh, hash, sizeBytes }));
      await insertRows(set.tx, uploads, rows);
    } else if (
      known.length !== sizes.size ||
      known.some((row) => sizes.get(row.hash) !== row.sizeBytes)
    ) {
      // Otherwise one attempt could fill the store, a list at a time.
      throw new Refusal('This attempt has already announced other files.', 'conflict');
    }
    // What other hosts have sent does not count: it would tell this one that it is being checked.
    const arrived = known.filter((row) => row.arrived).map((row) => row.hash);
    const stored = await touchFiles(set.tx, arrived, set.now);
    return [...sizes.keys()].filter((hash) => !stored.has(hash));
  });
}

export async function receiveFile(
  backend: Backend,
  { hostId, attemptId, hash }: { hostId: number; attemptId: string; hash: string },
  chunks: Chunks,
): Promise<void> {
  const { db, files } = backend;
  const thisUpload = and(eq(uploads.attemptId, attemptId), eq(uploads.hash, hash));
  const [found] = await db
    .select({ announced: uploads, host: hosts })
    .from(uploads)
    .innerJoin(attempts, eq(attempts.id, uploads.attemptId))
    .innerJoin(hosts, eq(hosts.id, attempts.hostId))
    .where(and(thisUpload, eq(attempts.hostId, hostId)));
  if (!found) throw new Refusal('This host has announced no such file.', 'not-found');
  const { announced, host } = found;

  const mismatch = new Refusal(
    'The file does not match the hash and the size that were announced.',
  );
  const check = (file: StoredFile): void => {
    if (file.hash !== hash || file.sizeBytes !== announced.sizeBytes) throw mismatch;
  };
  await whileArriving(backend, host, announced.sizeBytes, async () => {
    await files.put(chunks, announced.sizeBytes, check).catch((error) => {
      throw error instanceof Refusal ? mismatch : error;
    });
    // The announcement may have been forgotten meanwhile, and the file must count all the same.
    await db
      .insert(uploads)
      .values({ ...announced, arrived: true })
      .onConflictDoUpdate({ target: [uploads.attemptId, uploads.hash], set: { arrived: true } });
  });
}
