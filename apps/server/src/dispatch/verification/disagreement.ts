// What a scientist is told when runs of a task differ.
import { type BagStatus, isHalting, type TaskError } from '@tabgrid/core';
import { runtimeOfBuilt } from '@tabgrid/runtimes';
import { and, eq, isNotNull } from 'drizzle-orm';
import type { Db } from '../../platform/database/database.ts';
import { appOf, reduceIndexOf } from '../../store/apps.ts';
import { tasksOf } from '../../store/conditions.ts';
import { attempts, type Conflict, reports, tasks } from '../../store/schema/schema.ts';
import type { BagRow } from '../../store/working-set.ts';
import { fileDifference, outputDifference, type Result, remedyFor } from './difference.ts';

export const WITHDRAWN = 'Not run: it was withdrawn before any host had it';

/** `own` are the task's own files, among which a reduce has its app. */
export function conflictOf(
  bag: BagRow,
  { index, files: own }: { index: number; files: BagRow['files'] | null },
  a: Result,
  b: Result,
): Conflict {
  const runtime = runtimeOfBuilt((index === reduceIndexOf(bag) && own) || bag.files);
  const tolerance = appOf(bag, index).comparatorHash ? 0 : bag.tolerance;
  const found = fileDifference(a, b) ??
    outputDifference(a, b, { tolerance, ignore: bag.ignore, runtime }) ?? {
      text: "the app's compare told them apart",
    };
  return { index, ...found };
}

function unrepeatableText(conflict: Conflict): string {
  const { index, text } = conflict;
  return `The app does not repeat itself: in two trusted runs of task ${index}, ${text}.`;
}

/** The reason of a task that failed with no error of its own. */
export async function disagreement(db: Db, bag: BagRow, index: number): Promise<TaskError> {
  if (bag.unrepeatable && bag.conflict) {
    return { message: `${unrepeatableText(bag.conflict)} ${remedyFor(bag.conflict)}` };
  }
  const isOfTask = and(eq(attempts.bagId, bag.id), eq(attempts.taskIndex, index));
  const rows = await db
    .select({ answer: attempts.answer, trusted: attempts.trusted, report: reports })
    .from(attempts)
    .innerJoin(reports, eq(reports.attemptId, attempts.id))
    .where(and(isOfTask, isNotNull(attempts.answer), eq(attempts.annulled, false)))
    .orderBy(attempts.id);
  const results = rows.some(({ trusted }) => trusted)
    ? rows.filter(({ trusted }) => trusted)
    : rows;
  const [a, b] = [results[0], results.find(({ answer }) => answer !== results[0]?.answer)];
  if (!a) return { message: WITHDRAWN };
  if (!b) return { message: 'The results never agreed.' };
  const [task] = await db
    .select({ index: tasks.index, files: tasks.files })
    .from(tasks)
    .where(and(tasksOf(bag.id), eq(tasks.index, index)));
  const conflict = conflictOf(
    bag,
    task ?? { index, files: null },
    a.report as Result,
    b.report as Result,
  );
  return { message: `The results never agreed: ${conflict.text}. ${remedyFor(conflict)}` };
}

export function conflictNotice(bag: BagRow): BagStatus['notices'] {
  const { conflict, unrepeatable, repeatsOwed, state } = bag;
  if (!conflict) return [];
  if (unrepeatable) {
    const isRetried = !isHalting(bag) && (state !== 'done' || bag.failed === 0);
    const message = [
      unrepeatableText(conflict),
      'Agreement between its runs proves nothing, so nobody is blamed, and no row that was accepted by agreement stands.',
      isRetried
        ? 'Its tasks go only to trusted hosts, and each runs once.'
        : 'Its unfinished tasks were stopped. A retry runs them on trusted hosts alone.',
      remedyFor(conflict),
    ];
    return [{ kind: 'unrepeatable', message: message.join(' ') }];
  }
  if (repeatsOwed === 0) return [];
  const check =
    state === 'running'
      ? 'The referee or a trusted host settles which, by running tasks twice.'
      : '"tabgrid try" checks the app.';
  return [
    {
      kind: 'disputed',
      message: `Two runs of task ${conflict.index} differed: ${conflict.text}. Either a volunteer was wrong, or the app does not repeat itself. ${check}`,
    },
  ];
}
