// New rows are loaded into a hidden bag, the stage. Once all have passed, one commit promises them
// to their bag, and they move over in short commits, which upkeep continues after a crash. A few
// rows go straight in, since an optimiser waits for each.

import { growBag, type MoreRows, newBag, Refusal } from '@tabgrid/core';
import { type InputSource, InputSurvey } from '@tabgrid/ingest';
import { checkerOfArgs } from '@tabgrid/runtimes';
import { and, between, count, eq, sql, sum } from 'drizzle-orm';
import type { Backend } from '../../store/backend.ts';
import { bagIsLoaded, tasksOf } from '../../store/conditions.ts';
import { bags, extensions, fileUses, tasks } from '../../store/schema/schema.ts';
import { addOffers } from '../../store/sql/offers.ts';
import { transact } from '../../store/transact.ts';
import type { Transaction } from '../../store/transaction.ts';
import type { BagRow, WorkingSet } from '../../store/working-set.ts';
import type { Commit } from '../idempotency/once.ts';
import { extendedClock } from './clocks.ts';
import { findBag, loadBag } from './find.ts';
import { inHiddenBag, updateHiddenBag } from './hidden.ts';
import { loadTasks, withSource } from './load-tasks.ts';
import { TaskFiles } from './task-files.ts';
import { type InputRules, insertTasks, RowMaker, type TaskRow } from './task-rows.ts';

const ROWS_PER_COMMIT = 1_000;

type Size = Pick<BagRow, 'total' | 'inputBytes'>;

function checkExtensible({ id, reducer, isWorkflow, state }: BagRow): void {
  const refuse = (fault: string): never => {
    throw new Refusal(`Bag ${id} cannot be extended: ${fault}`, 'conflict');
  };
  const instead = 'Clone it with all the rows instead.';
  if (reducer) refuse(`its reduce takes exactly the rows that it was submitted with. ${instead}`);
  if (isWorkflow) refuse(`it is a workflow, whose graph is fixed. ${instead}`);
  if (state === 'cancelled') refuse('it was cancelled. Retry it first.');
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
  return bag;
}

async function promise(
  set: WorkingSet,
  bagId: number,
  stageId: number,
  rows: number,
): Promise<void> {
  await updateHiddenBag(set.tx, stageId, { loadingAt: set.now });
  await set.tx.execute(sql`
    insert into ${fileUses} (hash, bag_id)
    select hash, ${bagId}::integer from ${fileUses} where bag_id = ${stageId}
    on conflict do nothing`);
  await set.tx.insert(extensions).values({ bagId, stageId, rows, moved: 0 });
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
    await commit?.(set.tx, survey.sentences);
    return survey.sentences;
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
  const isFew = 'rows' in inputs && inputs.rows.length <= ROWS_PER_COMMIT;
  const added = isFew && (await addFewRows(backend, bag, inputs, rules, commit));
  if (added) return added;
  const blank = { ...bag, ...newBag({ ...bag, total: 0, totalCost: 0 }), files: bag.files };
  return inHiddenBag(backend, blank, async (stage) => {
    const { isWorkflow, reading, ...size } = await withSource(backend, inputs, (source) =>
      loadTasks(backend, stage, source, rules),
    );
    if (isWorkflow) refuseWorkflow();
    await transact(backend, async (set) => {
      await makeRoom(set, backend, bagId, size);
      await promise(set, bagId, stage.id, size.total);
      await commit?.(set.tx, reading);
    });
    return reading;
  });
}

export async function finishExtensions(backend: Backend, signal?: AbortSignal): Promise<void> {
  const waiting = await backend.db.selectDistinct({ bagId: extensions.bagId }).from(extensions);
  for (const { bagId } of waiting) await moveRows(backend, bagId, signal);
}
