// A workflow as the dashboard draws it.
import { type GraphBox, Refusal, type TaskState, type WorkflowGraph } from '@tabgrid/core';
import { and, count, eq, max, sql, sum } from 'drizzle-orm';
import type { Db } from '../../platform/database/database.ts';
import { reduceIndexOf } from '../../store/apps.ts';
import type { Backend } from '../../store/backend.ts';
import { tasksOf } from '../../store/conditions.ts';
import { tasks } from '../../store/schema/schema.ts';
import type { BagRow } from '../../store/working-set.ts';
import { findBag } from '../bags/find.ts';

/** A larger graph is slow to lay out and hard to read, so it is drawn by stages. */
const MAX_TASKS = 150;
const MAX_LINKS = 500;
const MAX_STAGES = 40;
const CRITICAL_SHOWN = 40;

const NONE: Record<TaskState, number> = { blocked: 0, waiting: 0, running: 0, done: 0, failed: 0 };

async function taskBoxes(db: Db, bag: BagRow): Promise<GraphBox[] | undefined> {
  if (bag.total > MAX_TASKS) return undefined;
  const { index, name, state, critical, parents, failedParents } = tasks;
  const rows = await db
    .select({ index, name, state, critical, parents, failedParents })
    .from(tasks)
    .where(tasksOf(bag.id))
    .orderBy(index);
  const reduceIndex = reduceIndexOf(bag);
  // The reduce depends on every task. Only the lines from tasks with no other child are drawn.
  const inner = new Set(rows.flatMap((row) => (row.index !== reduceIndex && row.parents) || []));
  const boxes = rows.map((row) => ({
    label: row.name ?? '',
    index: row.index,
    states: { ...NONE, [row.state]: 1 },
    keptBack: Number(row.failedParents > 0),
    critical: row.critical === true,
    after: (row.parents ?? []).filter((each) => row.index !== reduceIndex || !inner.has(each)),
  }));
  return boxes.flatMap(({ after }) => after).length > MAX_LINKS ? undefined : boxes;
}

async function stageBoxes(db: Db, bag: BagRow, stages: number): Promise<GraphBox[]> {
  const span = Math.ceil(stages / MAX_STAGES);
  const boxes = Array.from({ length: Math.ceil(stages / span) }, (_, at) => {
    const [first, last] = [at * span + 1, Math.min(stages, (at + 1) * span)];
    const label = first === last ? `Stage ${first}` : `Stages ${first}–${last}`;
    return {
      label,
      states: { ...NONE },
      keptBack: 0,
      critical: false,
      after: at > 0 ? [at - 1] : [],
    };
  });
  const rows = await db
    .select({
      at: sql<number>`${tasks.stage} / ${span}::integer`,
      state: tasks.state,
      tasks: count(),
      keptBack: sql`${count()} filter (where ${tasks.failedParents} > 0)`.mapWith(Number),
    })
    .from(tasks)
    .where(tasksOf(bag.id))
    .groupBy(sql`1, 2`);
  for (const row of rows) {
    const box = boxes[row.at] as GraphBox;
    box.states[row.state] = row.tasks;
    box.keptBack += row.keptBack;
  }
  return boxes;
}

export async function graphOf({ db }: Backend, bagId: number): Promise<WorkflowGraph> {
  const bag = await findBag(db, bagId);
  if (!bag.isWorkflow) {
    throw new Refusal(`Bag ${bagId} is not a workflow: no task comes after another.`, 'not-found');
  }
  const isCritical = eq(tasks.critical, true);
  const [sums] = await db
    .select({
      lastStage: max(tasks.stage),
      length: sql`${count()} filter (where ${isCritical})`.mapWith(Number),
      cost: sql`${sum(tasks.cost)} filter (where ${isCritical})`.mapWith(Number),
    })
    .from(tasks)
    .where(tasksOf(bagId));
  const path = await db
    .select({ index: tasks.index, name: tasks.name, state: tasks.state })
    .from(tasks)
    .where(and(tasksOf(bagId), isCritical))
    .orderBy(tasks.stage)
    .limit(CRITICAL_SHOWN);
  const boxes = await taskBoxes(db, bag);
  return {
    by: boxes ? 'task' : 'stage',
    boxes: boxes ?? (await stageBoxes(db, bag, (sums?.lastStage ?? 0) + 1)),
    criticalPath: {
      length: sums?.length ?? 0,
      share: (sums?.cost ?? 0) / bag.totalCost,
      tasks: path.map(({ index, name, state }) => ({ index, id: name ?? '', state })),
    },
  };
}
