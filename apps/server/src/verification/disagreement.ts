// The reason given for a task whose results never agreed.
import type { TaskError } from '@tabgrid/core';
import { and, eq, isNotNull, sql } from 'drizzle-orm';
import type { Db } from '../database/database.ts';
import { type AppHashes, attempts, reports } from '../database/schema.ts';
import type { Grid } from '../grid.ts';

const SHOWN_OUTPUTS = 4;
const SHOWN_CHARACTERS = 200;

const CAUSES: [RegExp, string][] = [
  [/\bMath\.random\b/, 'Math.random; use task.random() instead'],
  [/\bcrypto\.(getRandomValues|randomUUID)\b/, "crypto's random values; use task.random() instead"],
  [/\bnew Date\b|\bDate\.now\b/, 'Date; keep the time out of the output'],
  [/\bperformance\.now\b/, 'performance.now; keep timings out of the output'],
];

export async function likelyCause({ files }: Grid, app: AppHashes): Promise<string> {
  if (app.comparatorHash) {
    return "The app's compare told them apart. If it failed, the logs of the task's attempts say why.";
  }
  const code = await files.readText(app.appHash);
  const found = CAUSES.filter(([pattern]) => pattern.test(code)).map(([, cause]) => cause);
  if (found.length > 0) return `The likely cause is that the app uses ${found.join(', and ')}.`;
  return (
    'Look for what differs from run to run (Math.random, Date, state kept between tasks or left out ' +
    'of a checkpoint). If only the last digits differ, raise the tolerance.'
  );
}

export async function disagreement(
  db: Db,
  bagId: number,
  index: number,
  cause: string,
): Promise<TaskError> {
  const rows = await db
    .selectDistinctOn([attempts.answer], {
      start: sql<string>`left(${reports.output}, ${SHOWN_CHARACTERS + 1})`,
      files: reports.files,
    })
    .from(attempts)
    .innerJoin(reports, eq(reports.attemptId, attempts.id))
    .where(
      and(
        eq(attempts.bagId, bagId),
        eq(attempts.taskIndex, index),
        isNotNull(attempts.answer),
        eq(attempts.annulled, false),
      ),
    )
    .orderBy(attempts.answer)
    .limit(SHOWN_OUTPUTS);
  const outputs = rows.map(({ start }) => (start.length > SHOWN_CHARACTERS ? `${start}…` : start));
  const files = rows.flatMap((row) => row.files ?? []);
  const odd = files.find(
    ({ name, hash }) =>
      files.filter((f) => f.name === name && f.hash === hash).length < rows.length,
  );
  if (odd) {
    const rule =
      'Result files must match byte for byte: round their numbers, and leave out the time.';
    return { message: `The results never agreed: the file ${odd.name} differed. ${rule}` };
  }
  return { message: `The results never agreed: ${outputs.join(' against ')}. ${cause}` };
}
