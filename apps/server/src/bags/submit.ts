import { randomInt } from 'node:crypto';
import {
  isAsset,
  isVerified,
  type NewBag,
  newBag,
  parseVerify,
  Refusal,
  TraitSorter,
  toNanos,
} from '@tabgrid/core';
import { deadlineAtOf } from '@tabgrid/core/deadline-text';
import { type Policy, policyFor, policyNamed } from '@tabgrid/scheduler';
import { eq, lt, sql } from 'drizzle-orm';
import { insertRows } from '../database/bulk.ts';
import { bags, tasks } from '../database/schema.ts';
import { useFiles } from '../files/catalogue.ts';
import type { Grid } from '../grid.ts';
import { type InputSource, readInputs } from '../inputs/index.ts';
import { findProject } from '../projects/find.ts';
import { Linker } from '../workflows/link.ts';
import { addReduceTask, type Reducer, storeReducer } from '../workflows/reducer.ts';
import { type StoredApp, storeApp } from './store-app.ts';
import { TaskFiles } from './task-files.ts';

/** A bag whose loading has shown no life for this long belonged to a server that died. */
const ABANDONED_MS = 30 * 60_000;
/** A verified bag's rows go out shuffled this far, or a row out of order would be known for a check. */
const SHUFFLE = 256;
const ANALYZE_ROWS = 10_000;
/** Costs are summed and divided; within this range neither can overflow. */
const COST_RANGE = 1e30;

/** The readers go through a table more than once, and jump about in a workbook. */
async function withSource(
  { files }: Grid,
  inputs: NewBag['inputs'],
  use: (source: InputSource) => Promise<void>,
): Promise<void> {
  if (!('file' in inputs)) return use(inputs);
  const copy = await files.drafts.write(await files.read(inputs.file.hash));
  await use({ file: { name: inputs.file.name, path: copy.path } }).finally(() =>
    files.drafts.drop(copy),
  );
}

function checkNames(bag: NewBag): void {
  const names = new Set<string>();
  for (const file of bag.files) {
    if (names.has(file.name))
      throw new Refusal(`Two data files are named ${file.name}. Rename one.`);
    if (isAsset(file.name))
      throw new Refusal(`The name ${file.name} is reserved. Rename the file.`);
    names.add(file.name);
  }
}

/** Each batch is a commit of its own, so that hosts are served while a large bag loads. */
async function loadTasks(
  grid: Grid,
  bagId: number,
  source: InputSource,
  policy: Policy,
  shuffle: number,
  {
    checkInput,
    taskFiles,
    reducer,
  }: Pick<StoredApp, 'checkInput'> & { taskFiles: TaskFiles; reducer?: Reducer },
): Promise<void> {
  const thisBag = eq(bags.id, bagId);
  const linker = new Linker(grid.limits, reducer !== undefined);
  let total = 0;
  let totalCost = 0;
  let sorter: TraitSorter | undefined;
  for await (const batch of readInputs(source, grid.limits)) {
    const inputs = batch.map(({ json }): unknown => JSON.parse(json));
    sorter ??= new TraitSorter(inputs);
    const rows = batch.map(({ json, cost }, at) => {
      if (cost > COST_RANGE || cost < 1 / COST_RANGE) {
        throw new Refusal(
          `Task ${total} has the cost ${cost}. Scale costs to between 1e-30 and 1e30.`,
        );
      }
      totalCost += cost;
      const index = total++;
      checkInput?.(inputs[at], index);
      linker.see(inputs[at], index);
      const turn = index + randomInt(shuffle);
      const traits = sorter?.add(inputs[at], cost);
      const files = taskFiles.of(inputs[at], index);
      return {
        bagId,
        index,
        input: json,
        cost,
        traits,
        files,
        rank: policy.rank?.(cost, cost) ?? 0,
        turn,
      };
    });
    await insertRows(grid.db, tasks, rows, [
      'bagId',
      'index',
      'input',
      'cost',
      'traits',
      'files',
      'rank',
      'turn',
    ]);
    await useFiles(
      grid.db,
      bagId,
      rows.flatMap(({ files }) => files ?? []).map(({ hash }) => hash),
    );
    await grid.db.update(bags).set({ loadingAt: grid.now() }).where(thisBag);
  }
  if (total === 0) throw new Refusal('The inputs hold no rows.');
  const reduceCost = totalCost / total;
  if (reducer) {
    const traits = sorter?.add({}, reduceCost);
    await addReduceTask(grid, reducer, { bagId, index: total++, cost: reduceCost, traits });
    totalCost += reduceCost;
  }
  const blocked = linker.isWorkflow
    ? await linker.link(grid, bagId, source, { policy, reduceCost })
    : 0;
  if (total >= ANALYZE_ROWS) await grid.db.execute(sql`analyze ${tasks}`);
  const forecast = sorter?.forecast();
  await grid.db
    .update(bags)
    .set({ total, totalCost, forecast, blocked, isWorkflow: blocked > 0, loadingAt: null })
    .where(thisBag);
  grid.parking.wake({ hostIds: new Set(), offers: total });
}

/** Does nothing to a bag that finished loading, as one may have whose last reply was lost. */
async function discard({ db }: Grid, bagId: number): Promise<void> {
  await db.transaction(async (tx) => {
    const gone = await tx
      .delete(bags)
      .where(sql`${bags.id} = ${bagId} and ${bags.loadingAt} is not null`)
      .returning({ id: bags.id });
    if (gone.length > 0) await tx.delete(tasks).where(eq(tasks.bagId, bagId));
  });
}

/** Returns the new bag's id. The bag appears whole or not at all. */
export async function submitBag(grid: Grid, bag: NewBag): Promise<number> {
  const policy = policyNamed(policyFor(bag));
  const verify = parseVerify(bag.verify);
  const deadlineAt = bag.deadline === undefined ? null : deadlineAtOf(bag.deadline, grid.now());
  const project = await findProject(grid, bag.project);
  checkNames(bag);
  const shared = await grid.files.require(bag.files);
  const taskFiles = new TaskFiles(
    bag.fileColumns,
    await grid.files.require(bag.columnFiles),
    shared,
  );
  if ('file' in bag.inputs) await grid.files.require([bag.inputs.file]);
  const { assets, checkInput, ...app } = await storeApp(grid, bag);
  const reducer = await storeReducer(grid, bag);
  const files = [...shared, ...assets];

  const [row] = await grid.db
    .insert(bags)
    .values({
      ...newBag({
        id: 0,
        projectId: project.id,
        tickets: bag.tickets,
        policy: policy.name,
        verify,
        errorTarget: bag.errorTarget,
        timeoutMs: bag.timeoutSeconds * 1000,
        deadlineAt,
        requires: bag.requires,
        budgetNanos: bag.budget === undefined ? null : toNanos(bag.budget),
        total: 0,
        totalCost: 0,
      }),
      ...app,
      reducer: reducer?.app,
      id: undefined,
      name: bag.name ?? bag.app.name,
      files,
      hasTaskFiles: bag.fileColumns.length > 0,
      atHome: bag.atHome,
      tolerance: bag.tolerance,
      seed: bag.seed,
      createdAt: grid.now(),
      loadingAt: grid.now(),
    })
    .returning({ id: bags.id });
  if (!row) throw new Error('The new bag has no id');
  try {
    const code = [app.appHash, app.sourceMapHash, app.comparatorHash].filter(
      (hash) => hash !== null,
    );
    await useFiles(grid.db, row.id, [...code, ...files.map(({ hash }) => hash)]);
    const shuffle = isVerified({ verify }) ? SHUFFLE : 1;
    await withSource(grid, bag.inputs, (source) =>
      loadTasks(grid, row.id, source, policy, shuffle, { checkInput, taskFiles, reducer }),
    );
  } catch (error) {
    await discard(grid, row.id);
    throw error;
  }
  return row.id;
}

export async function discardAbandonedBags(grid: Grid): Promise<void> {
  const abandoned = lt(bags.loadingAt, grid.now() - ABANDONED_MS);
  for (const { id } of await grid.db.select({ id: bags.id }).from(bags).where(abandoned)) {
    await discard(grid, id);
  }
}
