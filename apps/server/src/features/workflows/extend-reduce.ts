// A reduce is its bag's last task. New rows take its place, and it moves behind them to run again.
import { growBag, Refusal, restartTask } from '@tabgrid/core';
import { InputSurvey, type TaskInput } from '@tabgrid/ingest';
import { policyNamed } from '@tabgrid/scheduler';
import { range } from 'd3-array';
import { and, eq, lt, sql } from 'drizzle-orm';
import type { Backend } from '../../store/backend.ts';
import { tasksOf } from '../../store/conditions.ts';
import type { LoadedTask } from '../../store/loaded-task.ts';
import { attempts, bags, tasks } from '../../store/schema/schema.ts';
import { addOffers } from '../../store/sql/offers.ts';
import type { Transaction } from '../../store/transaction.ts';
import type { BagRow } from '../../store/working-set.ts';
import { rowsOfBag } from '../bags/stored-rows.ts';
import { Linker, savePlaces } from './linker.ts';

export function refuseGraph(bagId: number): never {
  throw new Refusal(
    `Bag ${bagId} cannot be extended: it is a workflow, whose graph is fixed. Clone it with all the rows instead.`,
    'conflict',
  );
}

async function taskAt(set: Transaction, bagId: number, index: number): Promise<LoadedTask> {
  const [task] = await set.loadTasks({ where: and(tasksOf(bagId), eq(tasks.index, index)) });
  return task as LoadedTask;
}

/** Moves the reduce `count` places on, as the child of that many more rows. */
async function moveReduce(set: Transaction, bag: BagRow, count: number): Promise<void> {
  const [from, to] = [bag.total - 1, bag.total - 1 + count];
  const reduce = await taskAt(set, bag.id, from);
  const { failedParents } = reduce;
  // Ended tasks are tallied by index, so it moves as a blocked one even if a parent has failed.
  reduce.failedParents = 0;
  reduce.unmetParents += count;
  restartTask(set, reduce);
  set.flushTasks();
  await set.tx
    .update(tasks)
    .set({ index: to, turn: to, parents: range(to), failedParents })
    .where(and(tasksOf(bag.id), eq(tasks.index, from)));
  await set.tx
    .update(attempts)
    .set({ taskIndex: to })
    .where(and(eq(attempts.bagId, bag.id), eq(attempts.taskIndex, from)));
  await set.tx
    .update(tasks)
    .set({ node: sql`replace(${tasks.node}, ${`[${from}]`}::text, ${`[${to}]`}::text)` })
    .where(and(tasksOf(bag.id), lt(tasks.index, from)));
}

/**
 * Checks the rows of the hidden bag `stage` together with the bag's own, and links them. Returns the
 * step that then moves them into the bag, all in one commit.
 */
export async function planUnderReduce(
  backend: Backend,
  bag: BagRow,
  stage: BagRow,
): Promise<(set: Transaction, latest: BagRow) => Promise<void>> {
  async function* stored(): AsyncGenerator<TaskInput[]> {
    yield* rowsOfBag(backend, bag);
    yield* rowsOfBag(backend, stage);
  }
  const survey = new InputSurvey({ usual: bag.recipe, stored }, backend.limits);
  const linker = new Linker(survey, backend.limits, true);
  let count = 0;
  for await (const batch of survey.batches()) {
    count += batch.length;
    linker.checkCount(count);
  }
  if (survey.isLinked) refuseGraph(bag.id);
  const shift = bag.total - 1;
  const planned = await linker.places(policyNamed(bag.policy), bag.totalCost / bag.total);
  const added = planned
    .slice(shift, -1)
    .map((row) => ({ ...row, index: row.index - shift, critical: false }));
  await savePlaces(backend.db, stage.id, added);

  return async (set, latest) => {
    if (latest.total !== bag.total || latest.openJobs > 0) {
      throw new Refusal(
        `Bag ${bag.id} changed while the rows were read. Send them again.`,
        'conflict',
      );
    }
    await moveReduce(set, latest, stage.total);
    const traits = growBag(set, latest, {
      count: stage.total,
      cost: stage.totalCost,
      isFirst: true,
    });
    const place = { index: sql`${tasks.index} + ${shift}`, turn: sql`${tasks.turn} + ${shift}` };
    await set.tx
      .update(tasks)
      .set({ bagId: bag.id, traits, ...place })
      .where(tasksOf(stage.id));
    await set.tx.delete(bags).where(eq(bags.id, stage.id));
    set.writes.send(addOffers(bag.id, shift, shift + stage.total));
    set.wakeups.offers += stage.total;
    restartTask(set, await taskAt(set, bag.id, latest.total - 1));
  };
}
