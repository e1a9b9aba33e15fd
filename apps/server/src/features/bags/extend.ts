// New rows are loaded into a hidden bag, the stage. Once all have passed, one commit promises them
// to their bag, and they move over in short commits, which upkeep continues after a crash. A few
// rows go straight in, since an optimiser waits for each.

import {
  differingColumns,
  growBag,
  type MoreRows,
  newBag,
  Refusal,
  readWritten,
} from '@tabgrid/core';
import { type InputSource, InputSurvey } from '@tabgrid/ingest';
import { checkerOfArgs } from '@tabgrid/runtimes';
import { and, between, count, eq, sql, sum } from 'drizzle-orm';
import type { Backend } from '../../store/backend.ts';
import { bagIsLoaded, tasksOf } from '../../store/conditions.ts';
import { finishJobsOf } from '../../store/jobs.ts';
import { bags, extensions, fileUses, tasks } from '../../store/schema/schema.ts';
import { addOffers } from '../../store/sql/offers.ts';
import { transact } from '../../store/transact.ts';
import type { Transaction } from '../../store/transaction.ts';
import type { BagRow, WorkingSet } from '../../store/working-set.ts';
import type { Commit } from '../idempotency/once.ts';
import { planUnderReduce, refuseGraph } from '../workflows/extend-reduce.ts';
import { extendedClock } from './clocks.ts';
import { findBag, loadBag } from './find.ts';
import { inHiddenBag, updateHiddenBag } from './hidden.ts';
import { loadTasks, withSource } from './load-tasks.ts';
import { TaskFiles } from './task-files.ts';
import { type InputRules, insertTasks, RowMaker, type TaskRow } from './task-rows.ts';

const ROWS_PER_COMMIT = 1_000;

type Size = Pick<BagRow, 'total' | 'inputBytes'>;

function checkExtensible({ id, reducer, isWorkflow, state }: BagRow): void {
  if (isWorkflow && !reducer) refuseGraph(id);
  if (state === 'cancelled')
    throw new Refusal(
      `Bag ${id} cannot be extended: it was cancelled. Retry it first.`,
      'conflict',
    );
}

/** A sentence on the columns that only the new rows have, or only the bag's first. */
async function columnNotes({ db }: Backend, bagId: number, columns: string[]): Promise<string[]> {
  const [first] = await db
    .select({ input: tasks.input })
    .from(tasks)
    .where(and(tasksOf(bagId), eq(tasks.index, 0)));
  const note = first && differingColumns(readWritten(first.input), columns);
  return note ? [note] : [];
}

/** Counts the rows against the bag's limits, and gives them their seconds. Returns the bag. */
async function makeRoom(
  set: WorkingSet,
  backend: Backend,
  bagId: number,
  { total: rows, inputBytes }: Size,
): Promise<BagRow> {
  const bag = await loadBag(set, bagId);
  checkExtensible(bag);
  const queued = await set.tx.select().from(extensions).where(eq(extensions.bagId, bagId));
  const total = queued.reduce((all, each) => all + each.rows - each.moved, bag.total + rows);
  const { tasksPerBag, bagInputBytes } = backend.limits;
  if (total > tasksPerBag)
    throw Refusal.overLimit(`With the new rows, bag ${bagId}`, 'tasksPerBag', tasksPerBag);
  bag.inputBytes += inputBytes;
  if (bag.inputBytes > bagInputBytes)
    throw Refusal.overLimit(`With the new rows, bag ${bagId}`, 'bagInputBytes', bagInputBytes);
  Object.assign(bag, await extendedClock(set.tx, bag, total));
  if (bag.origin.grid) bag.origin = { ...bag.origin, grid: undefined };
  return bag;
}

async function takeFiles(set: WorkingSet, bagId: number, stageId: number): Promise<void> {
  await updateHiddenBag(set.tx, stageId, { loadingAt: set.now });
  await set.tx.execute(sql`
    insert into ${fileUses} (hash, bag_id)
    select hash, ${bagId}::integer from ${fileUses} where bag_id = ${stageId}
    on conflict do nothing`);
}

/** A bag's oldest extension goes first, so that each one's rows stay together. False when none is left. */
async function moveSome(set: Transaction, bagId: number): Promise<boolean> {
  const { tx } = set;
  const ofBag = eq(extensions.bagId, bagId);
  const [next] = await tx.select().from(extensions).where(ofBag).orderBy(extensions.id).limit(1);
  const [bag] = await set.loadBags(and(eq(bags.id, bagId), bagIsLoaded));
  if (!next || !bag) return false;

  const moved = Math.min(next.rows, next.moved + ROWS_PER_COMMIT);
  const batch = and(tasksOf(next.stageId), between(tasks.index, next.moved, moved - 1));
  const [added = { count: 0, cost: 0 }] = await tx
    .select({ count: count(), cost: sum(tasks.cost).mapWith(Number) })
    .from(tasks)
    .where(batch);
  const shift = bag.total - next.moved;
  const traits = growBag(set, bag, { ...added, isFirst: next.moved === 0 });
  const place = { index: sql`${tasks.index} + ${shift}`, turn: sql`${tasks.turn} + ${shift}` };
  await tx
    .update(tasks)
    .set({ bagId, traits, ...place })
    .where(batch);
  set.writes.send(addOffers(bagId, next.moved + shift, moved + shift));
  set.wakeups.offers += added.count;

  if (moved < next.rows)
    await tx.update(extensions).set({ moved }).where(eq(extensions.id, next.id));
  else await tx.delete(bags).where(eq(bags.id, next.stageId));
  return true;
}

/** Moves the rows that are promised to the bag, so that they follow its last. */
export async function moveRows(
  backend: Backend,
  bagId: number,
  signal?: AbortSignal,
): Promise<void> {
  if ((await backend.db.$count(extensions, eq(extensions.bagId, bagId))) === 0) return;
  while (!signal?.aborted && (await transact(backend, (set) => moveSome(set, bagId))));
}

function refuseWorkflow(): never {
  throw new Refusal(
    'The new rows have the columns id and after, which make a workflow. Submit them as a bag of their own, or give --no-workflow.',
  );
}

/** Resolves to nothing, and adds none, if earlier rows are still on their way into the bag. */
async function addFewRows(
  backend: Backend,
  bag: BagRow,
  source: InputSource,
  rules: InputRules,
  commit?: Commit<string[]>,
): Promise<string[] | undefined> {
  const survey = new InputSurvey(source, backend.limits);
  const maker = new RowMaker(bag, rules);
  const rows: TaskRow[] = [];
  for await (const batch of survey.batches()) rows.push(...maker.rowsOf(batch));
  if (survey.isLinked) refuseWorkflow();
  const names = survey.columns.map(({ name }) => name);
  const reading = [...survey.sentences, ...(await columnNotes(backend, bag.id, names))];
  return transact(backend, async (set) => {
    if ((await set.tx.$count(extensions, eq(extensions.bagId, bag.id))) > 0) return undefined;
    const grown = await makeRoom(set, backend, bag.id, maker);
    const shift = grown.total;
    const traits = growBag(set, grown, {
      count: rows.length,
      cost: maker.totalCost,
      isFirst: true,
    });
    const placed = rows.map((row) => ({
      ...row,
      traits,
      index: row.index + shift,
      turn: row.turn + shift,
    }));
    await insertTasks(set.tx, bag.id, placed);
    set.writes.send(addOffers(bag.id, shift, shift + rows.length));
    set.wakeups.offers += rows.length;
    await commit?.(set.tx, reading);
    return reading;
  });
}

/** Promises the rows to the bag, all of them or none. Returns sentences on how they were read. */
export async function stageRows(
  backend: Backend,
  bagId: number,
  more: MoreRows,
  commit?: Commit<string[]>,
): Promise<string[]> {
  const bag = await findBag(backend.db, bagId);
  checkExtensible(bag);
  const named = await backend.files.require(more.columnFiles);
  const rules = {
    taskFiles: new TaskFiles(bag.recipe.fileColumns, named, [...bag.files]),
    checkInput: checkerOfArgs(bag.recipe),
  };
  const inputs = { ...more.inputs, usual: bag.recipe };
  const isFew = !bag.reducer && 'rows' in inputs && inputs.rows.length <= ROWS_PER_COMMIT;
  const added = isFew && (await addFewRows(backend, bag, inputs, rules, commit));
  if (added) return added;
  const blank = {
    ...bag,
    ...newBag({ ...bag, total: 0, totalCost: 0 }),
    files: bag.files,
    reducer: null,
  };
  return inHiddenBag(backend, blank, async (stage) => {
    const loaded = await withSource(backend, inputs, (source) =>
      loadTasks(backend, stage, source, rules),
    );
    if (loaded.isWorkflow) refuseWorkflow();
    const reading = [...loaded.reading, ...(await columnNotes(backend, bagId, loaded.columns))];
    const joinReduce =
      bag.reducer && (await planUnderReduce(backend, bag, { ...stage, ...loaded }));
    await transact(backend, async (set) => {
      const grown = await makeRoom(set, backend, bagId, loaded);
      await takeFiles(set, bagId, stage.id);
      if (joinReduce) await joinReduce(set, grown);
      else
        await set.tx
          .insert(extensions)
          .values({ bagId, stageId: stage.id, rows: loaded.total, moved: 0 });
      await commit?.(set.tx, reading);
    });
    if (joinReduce) await finishJobsOf(backend, bagId);
    return reading;
  });
}

export async function finishExtensions(backend: Backend, signal?: AbortSignal): Promise<void> {
  const waiting = await backend.db.selectDistinct({ bagId: extensions.bagId }).from(extensions);
  for (const { bagId } of waiting) await moveRows(backend, bagId, signal);
}
