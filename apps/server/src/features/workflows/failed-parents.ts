import type { TaskError } from '@tabgrid/core';
import { quote } from '@tabgrid/ingest';
import { and, isNotNull, sql } from 'drizzle-orm';
import { isAnyOf } from '../../platform/database/bulk.ts';
import type { Db } from '../../platform/database/database.ts';
import { tasksOf } from '../../store/conditions.ts';
import { tasks } from '../../store/schema/schema.ts';

/** The reason of each of these tasks that has failed only because a parent has. */
export async function parentErrors(
  db: Db,
  bagId: number,
  indexes: readonly number[],
): Promise<Map<number, TaskError>> {
  if (indexes.length === 0) return new Map();
  const children = await db
    .select({ index: tasks.index, parents: tasks.parents })
    .from(tasks)
    .where(and(tasksOf(bagId), isAnyOf(tasks.index, indexes), isNotNull(tasks.parents)));
  const parentIndexes = new Set(children.flatMap(({ parents }) => parents ?? []));
  const rows = await db
    .select({ index: tasks.index, name: tasks.name, ran: sql<boolean>`${tasks.failedParents} = 0` })
    .from(tasks)
    .where(and(tasksOf(bagId, 'failed'), isAnyOf(tasks.index, parentIndexes)));
  const failed = new Map(rows.map((row) => [row.index, row]));

  const errors = new Map<number, TaskError>();
  for (const { index, parents } of children) {
    const culprits = parents?.flatMap((parent) => failed.get(parent) ?? []) ?? [];
    const culprit = culprits.find(({ ran }) => ran) ?? culprits[0];
    if (!culprit) continue;
    const parent = `${quote(culprit.name ?? '')} (task ${culprit.index})`;
    const fate = culprit.ran ? 'failed' : 'could not run';
    errors.set(index, { message: `Not run: it comes after ${parent}, which ${fate}.` });
  }
  return errors;
}
