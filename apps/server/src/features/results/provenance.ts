// What it takes to cite a result or to compute it again.

import { createHash } from 'node:crypto';
import {
  type BagProvenance,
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
import { appOf } from '../../store/apps.ts';
import { tasksOf } from '../../store/conditions.ts';
import { tasks } from '../../store/schema/schema.ts';
import type { BagRow } from '../../store/working-set.ts';
import { attemptsOf, verificationOf } from './kinship.ts';
import type { Pages } from './result-row.ts';

function settingsOf(
  bag: BagRow,
  packages: string[],
  index = 0,
): Pick<BagProvenance, keyof BagProvenance & keyof RowProvenance> {
  const { id, appHash, seed, policy, verify, tolerance, errorTarget, timeoutMs } = bag;
  const timeoutSeconds = timeoutMs / 1000;
  const comparing = { verify, tolerance, errorTarget, ignore: [...bag.ignore] };
  const clock = isoTime(1000 * startSecondsOf(bag.clock, index));
  return { bag: id, appHash, packages, seed, clock, policy, ...comparing, timeoutSeconds };
}

export function bagProvenance(bag: BagRow): BagProvenance {
  return {
    ...settingsOf(bag, packagesIn(bag.files)),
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
  const sharedHash = dataHashOf(bag.files);
  const packages = packagesIn(bag.files);
  for await (const page of pages) {
    const indexes = page.map(({ index }) => index);
    const attempts = await attemptsOf(db, bag.id, indexes);
    const { index, decidedBy, stateSince, files } = tasks;
    const rows = await db
      .select({ index, decidedBy, stateSince, files })
      .from(tasks)
      .where(and(tasksOf(bag.id), isAnyOf(index, indexes)));
    const taskAt = byKey(rows, (row) => row.index);

    yield page.flatMap((row) => {
      const task = taskAt.get(row.index);
      if (!task) return [];
      const verification = row.error
        ? undefined
        : verificationOf(bag, task.decidedBy, attempts.get(row.index) ?? []);
      const provenance: RowProvenance = {
        ...settingsOf(
          bag,
          task.files?.length ? packagesIn([...bag.files, ...task.files]) : packages,
          row.index,
        ),
        appHash: appOf(bag, row.index).appHash,
        dataHash: task.files ? dataHashOf([...bag.files, ...task.files]) : sharedHash,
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
