import {
  lineageOf,
  Refusal,
  readWritten,
  type TaskRow,
  type TaskState,
  type TaskStory,
} from '@tabgrid/core';
import { and, eq, sql } from 'drizzle-orm';
import { rowsOf } from '../../platform/database/database.ts';
import { isoTime } from '../../platform/time.ts';
import type { Backend } from '../../store/backend.ts';
import { taskIsChanged, tasksInState } from '../../store/conditions.ts';
import { onCores } from '../../store/on-cores.ts';
import { queuedAttempts } from '../../store/queues.ts';
import { attempts, reports, tasks } from '../../store/schema/schema.ts';
import { findBag } from '../bags/find.ts';
import { predecessorOf, roleOf, segmentsOf, verificationOf } from './kinship.ts';
import { type StoredTask, TaskReader } from './task-reader.ts';

const parsed = (json: string | null | undefined): unknown => (json ? readWritten(json) : undefined);

function rowOf({ index, state, input, output, files, error, doubtful }: StoredTask): TaskRow {
  return {
    index,
    state,
    input: parsed(input),
    output: parsed(output),
    files: files ?? undefined,
    error: error ?? undefined,
    doubtful: doubtful || undefined,
  };
}

export async function listTasks(
  backend: Backend,
  bagId: number,
  {
    state,
    changed,
    from,
    limit,
  }: { state?: TaskState; changed: boolean; from: number; limit: number },
): Promise<TaskRow[]> {
  const reader = new TaskReader(backend, await findBag(backend.db, bagId));
  const where = and(tasksInState(bagId, state), changed ? taskIsChanged : undefined);
  return (await reader.page(where, from, limit)).map(rowOf);
}

export async function taskStory(
  backend: Backend,
  bagId: number,
  index: number,
): Promise<TaskStory> {
  const bag = await findBag(backend.db, bagId);
  const reader = new TaskReader(backend, bag);
  const [task] = await reader.page(eq(tasks.index, index), index);
  if (!task) throw new Refusal(`Bag ${bagId} has no task ${index}.`, 'not-found');
  // In this order, since an attempt only ever moves from a queue to a row.
  const queued = task.state === 'running' ? await queuedAttempts(backend.db, bagId, index) : [];
  const stored = await backend.db
    .select({ attempt: attempts, report: reports })
    .from(attempts)
    .leftJoin(reports, eq(reports.attemptId, attempts.id))
    .where(and(eq(attempts.bagId, bagId), eq(attempts.taskIndex, index)))
    .orderBy(attempts.id);
  const rows = stored.length > 0 ? stored : queued.map((attempt) => ({ attempt, report: null }));

  const all = rows.map(({ attempt }) => attempt);
  const running = await rowsOf<{ id: string }>(
    backend.db,
    sql`select id from ${onCores} where bag_id = ${bagId} and task_index = ${index}`,
  );
  const told = rows.map(async ({ attempt, report }) => ({
    hostId: attempt.hostId,
    state: attempt.state,
    queued: attempt.state === 'leased' && !running.some(({ id }) => id === attempt.id),
    leasedAt: isoTime(attempt.leasedAt),
    endedAt: isoTime(attempt.endedAt),
    computeMs: attempt.computeMs,
    progress: attempt.progress,
    resumedAtStep: attempt.start?.step ?? null,
    handedBy: predecessorOf(attempt, all)?.hostId ?? null,
    step: attempt.step,
    keptStep: attempt.checkpoint?.step ?? null,
    role: roleOf(attempt, all),
    segments: segmentsOf(attempt),
    answer: attempt.answer,
    annulled: attempt.annulled,
    lineage: [...lineageOf(attempt)],
    trusted: attempt.trusted || (attempt.course?.trusted ?? false),
    verdict: attempt.verdict,
    output: parsed(report?.output),
    files: report?.files ?? undefined,
    error: report?.error ? await reader.explain(report.error, index, attempt.leasedAt) : undefined,
    log: report?.log ?? '',
  }));
  const verification = task.state === 'done' ? verificationOf(bag, task.decidedBy, all) : undefined;
  return { ...rowOf(task), verification, attempts: await Promise.all(told) };
}
