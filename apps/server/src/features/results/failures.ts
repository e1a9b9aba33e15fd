import { createHash } from 'node:crypto';
import {
  clipped,
  type FailureGroup,
  type FailureStretch,
  Refusal,
  type RetryChoice,
  retryTask,
} from '@tabgrid/core';
import { and, eq, gte, sql } from 'drizzle-orm';
import { WITHDRAWN } from '../../dispatch/verification/disagreement.ts';
import { isAnyOf } from '../../platform/database/bulk.ts';
import type { Db } from '../../platform/database/database.ts';
import type { Backend } from '../../store/backend.ts';
import { tasksOf } from '../../store/conditions.ts';
import { finishJobsOf } from '../../store/jobs.ts';
import { attempts, bags, reports, tasks } from '../../store/schema/schema.ts';
import { transact } from '../../store/transact.ts';
import { findBag } from '../bags/find.ts';

const QUERY_ROWS = 1_000;
const QUERIES_PER_REQUEST = 10;
const LISTED_TASKS = 8;
/** Not one inside a name, such as the 2 of `log2`. */
const NUMBER = /(?<![\w.])-?\d+(?:\.\d+)?(?:e[+-]?\d+)?/gi;

const NO_ERROR = {
  disagreement: 'The app gave different results for the same task',
  withdrawn: WITHDRAWN,
  parent: 'Not run: a task that it comes after failed',
};

type Failure = Pick<FailureGroup, 'key' | 'cause' | 'message'> & { index: number };

async function failuresFrom(db: Db, bagId: number, from: number): Promise<Failure[]> {
  const isWithdrawn = sql`not exists (
      select from ${attempts} where bag_id = ${bagId} and task_index = ${tasks.index} and not annulled)
    and (select unrepeatable from ${bags} where id = ${bagId}) is null`;
  const rows = await db
    .select({
      index: tasks.index,
      orphan: sql`${tasks.failedParents} > 0`,
      error: reports.error,
      isWithdrawn,
    })
    .from(tasks)
    .leftJoin(reports, eq(reports.attemptId, tasks.decidedBy))
    .where(and(tasksOf(bagId, 'failed'), gte(tasks.index, from)))
    .orderBy(tasks.index)
    .limit(QUERY_ROWS);
  return rows.map(({ index, orphan, error, isWithdrawn }) => {
    if (!error) {
      const cause = orphan ? 'parent' : isWithdrawn ? 'withdrawn' : 'disagreement';
      return { index, cause, key: cause, message: NO_ERROR[cause] };
    }
    const key = createHash('sha256').update(error.message.replace(NUMBER, '0')).digest('hex');
    return {
      index,
      cause: 'error',
      key: key.slice(0, 16),
      message: String(clipped(error.message)),
    };
  });
}

const nextAfter = (page: Failure[]): number | null =>
  page.length < QUERY_ROWS ? null : (page.at(-1)?.index ?? 0) + 1;

export async function groupFailures(
  { db }: Backend,
  bagId: number,
  from: number,
): Promise<FailureStretch> {
  await findBag(db, bagId);
  const groups = new Map<string, FailureGroup>();
  let next: number | null = from;
  let read = 0;
  for (let query = 0; query < QUERIES_PER_REQUEST && next !== null; query++) {
    const page = await failuresFrom(db, bagId, next);
    for (const { index, ...kind } of page) {
      const group = groups.get(kind.key) ?? { ...kind, count: 0, indexes: [] };
      groups.set(kind.key, group);
      if (group.count++ < LISTED_TASKS) group.indexes.push(index);
    }
    read += page.length;
    next = nextAfter(page);
  }
  return { groups: [...groups.values()].sort((a, b) => b.count - a.count), read, next };
}

async function retryTasks(backend: Backend, bagId: number, indexes: number[]): Promise<number> {
  let retried = 0;
  for (let at = 0; at < indexes.length; at += backend.rules.pageTasks) {
    const page = indexes.slice(at, at + backend.rules.pageTasks);
    retried += await transact(backend, async (set) => {
      const where = and(tasksOf(bagId, 'failed'), isAnyOf(tasks.index, page));
      const failed = await set.loadTasks({ where });
      for (const task of failed) retryTask(set, task);
      return failed.filter((task) => task.state !== 'failed').length;
    });
  }
  if (retried > 0) await finishJobsOf(backend, bagId);
  return retried;
}

/** Returns how many tasks will run again. */
export async function retryChosen(
  backend: Backend,
  bagId: number,
  choice: RetryChoice,
): Promise<number> {
  if ((await findBag(backend.db, bagId)).state === 'cancelled') {
    throw new Refusal(`Bag ${bagId} was cancelled. Retry it to run what is left.`, 'conflict');
  }
  if ('index' in choice) return retryTasks(backend, bagId, [choice.index]);
  let retried = 0;
  for (let next: number | null = 0; next !== null; ) {
    const page = await failuresFrom(backend.db, bagId, next);
    const indexes = page.filter(({ key }) => key === choice.key).map(({ index }) => index);
    retried += await retryTasks(backend, bagId, indexes);
    next = nextAfter(page);
  }
  return retried;
}
