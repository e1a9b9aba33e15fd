// What it takes to cite a result or to compute it again.

import { createHash } from 'node:crypto';
import {
  type BagProvenance,
  firstReadingMs,
  isAsset,
  type KeptApp,
  type RowProvenance,
  type SizedFile,
  startSecondsOf,
} from '@tabgrid/core';
import { packagesIn } from '@tabgrid/runtimes';
import { index as byKey } from 'd3-array';
import { and } from 'drizzle-orm';
import { isAnyOf } from '../../platform/database/bulk.ts';
import type { Db } from '../../platform/database/database.ts';
import { isoTime } from '../../platform/time.ts';
import { tasksOf } from '../../store/conditions.ts';
import { tasks } from '../../store/schema/schema.ts';
import type { BagRow } from '../../store/working-set.ts';
import { appsOf } from '../bags/kept-apps.ts';
import { attemptsOf, verificationOf } from './kinship.ts';
import type { Pages } from './result-row.ts';

function settingsOf(
  bag: BagRow,
  { appHash, source, version }: KeptApp,
  packages: string[],
  index = 0,
): Pick<BagProvenance, keyof BagProvenance & keyof RowProvenance> {
  const { id, seed, policy, verify, tolerance, errorTarget, timeoutMs } = bag;
  const origin = { sourceHash: source[0]?.hash ?? null, version };
  const timeoutSeconds = timeoutMs / 1000;
  const comparing = { verify, tolerance, errorTarget, ignore: [...bag.ignore] };
  const clock = isoTime(firstReadingMs(startSecondsOf(bag.clock, index)));
  return {
    bag: id,
    appHash,
    packages,
    seed,
    clock,
    policy,
    ...comparing,
    timeoutSeconds,
    ...origin,
  };
}

export async function bagProvenance(db: Db, bag: BagRow): Promise<BagProvenance> {
  return {
    ...settingsOf(bag, (await appsOf(db, bag)).app, packagesIn(bag.files)),
    name: bag.name,
    reduceHash: bag.reducer?.appHash ?? null,
    comparatorHash: bag.comparatorHash,
    files: [...bag.files],
    requires: bag.requires,
    computeSeconds: bag.computeMs / 1000,
    refereeSeconds: bag.refereeMs / 1000,
    createdAt: isoTime(bag.createdAt),
  };
}

/** The hash of what `sha256sum` prints for these files, its lines sorted. */
function dataHashOf(files: readonly SizedFile[]): string | null {
  if (files.length === 0) return null;
  const lines = files.map(({ name, hash }) => `${hash}  ${name}\n`).sort();
  return createHash('sha256').update(lines.join('')).digest('hex');
}

export async function* withProvenance(db: Db, bag: BagRow, pages: Pages): Pages {
  const apps = await appsOf(db, bag);
  const data = bag.files.filter(({ name }) => !isAsset(name));
  const sharedBy = (
    app: KeptApp,
  ): { files: SizedFile[]; hash: string | null; packages: string[] } => {
    const files = [...data, ...app.assets];
    return { files, hash: dataHashOf(files), packages: packagesIn(files) };
  };
  const shares = new Map(apps.all.map((app) => [app, sharedBy(app)]));
  const latest = sharedBy(apps.app);
  for await (const page of pages) {
    const indexes = page.map(({ index }) => index);
    const attempts = await attemptsOf(db, bag.id, indexes);
    const { index, decidedBy, doubted, stateSince, files } = tasks;
    const rows = await db
      .select({ index, decidedBy, doubted, stateSince, files })
      .from(tasks)
      .where(and(tasksOf(bag.id), isAnyOf(index, indexes)));
    const taskAt = byKey(rows, (row) => row.index);

    yield page.flatMap((row) => {
      const task = taskAt.get(row.index);
      if (!task) return [];
      const verification = row.error
        ? undefined
        : verificationOf(bag, task.decidedBy, attempts.get(row.index) ?? []);
      const decider = attempts
        .get(row.index)
        ?.find(({ id }) => id === (task.decidedBy ?? task.doubted));
      const app = apps.at(row.index, decider?.leasedAt);
      const shared = shares.get(app) ?? latest;
      const readable = task.files && [...shared.files, ...task.files];
      const provenance: RowProvenance = {
        ...settingsOf(bag, app, readable ? packagesIn(readable) : shared.packages, row.index),
        dataHash: readable ? dataHashOf(readable) : shared.hash,
        verifiedBy: verification?.by ?? null,
        votes: verification?.hosts.length ?? 0,
        dissents: verification?.dissents ?? 0,
        hosts: verification?.hosts ?? [],
        finishedAt: isoTime(task.stateSince),
      };
      return { ...row, provenance };
    });
  }
}
