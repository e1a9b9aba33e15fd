// Reads inputs into the tasks of a hidden bag.

import type { ColumnRules, Forecast, KeptApp, NewBag } from '@tabgrid/core';
import { type InputSource, InputSurvey, type StoredInputs } from '@tabgrid/ingest';
import { policyNamed } from '@tabgrid/scheduler';
import { sql } from 'drizzle-orm';
import { runPrepared } from '../../platform/database/driver.ts';
import type { Backend } from '../../store/backend.ts';
import { offers, tasks } from '../../store/schema/schema.ts';
import { addOffers } from '../../store/sql/offers.ts';
import type { BagRow } from '../../store/working-set.ts';
import { Linker } from '../workflows/linker.ts';
import { addReduceTask } from '../workflows/reducer.ts';
import { findBag } from './find.ts';
import { updateHiddenBag } from './hidden.ts';
import { rowsOfBag } from './stored-rows.ts';
import { type InputRules, insertTasks, RowMaker } from './task-rows.ts';

const OFFERS_PER_COMMIT = 10_000;
const ANALYZE_ROWS = 10_000;

export interface RowRules extends InputRules {
  reducer?: KeptApp;
}

interface Loaded
  extends Pick<BagRow, 'total' | 'totalCost' | 'inputBytes' | 'blocked' | 'isWorkflow'> {
  forecast?: Forecast | null;
  /** Sentences on how the inputs were read. */
  reading: string[];
  /** The first columns' names. */
  columns: string[];
}

/** The readers go through a table more than once, and jump about in a workbook. */
export async function withSource<T>(
  backend: Backend,
  inputs: (NewBag['inputs'] | StoredInputs) & { usual?: ColumnRules },
  use: (source: InputSource) => Promise<T>,
): Promise<T> {
  const { db, files } = backend;
  if ('bag' in inputs) {
    const other = await findBag(db, inputs.bag);
    return use({ usual: inputs.usual ?? other.recipe, stored: () => rowsOfBag(backend, other) });
  }
  if (!('file' in inputs)) return use(inputs);
  await files.require([inputs.file]);
  const copy = await files.drafts.write(await files.read(inputs.file.hash));
  return use({ ...inputs, file: { name: inputs.file.name, path: copy.path } }).finally(() =>
    files.drafts.drop(copy),
  );
}

/** Each batch is a commit of its own, so that hosts are served while a large bag loads. */
export async function loadTasks(
  backend: Backend,
  bag: BagRow,
  source: InputSource,
  rules: RowRules,
): Promise<Loaded> {
  const bagId = bag.id;
  const { reducer } = rules;
  const policy = policyNamed(bag.policy);
  const survey = new InputSurvey(source, backend.limits);
  const linker = new Linker(survey, backend.limits, reducer !== undefined);
  const maker = new RowMaker(bag, rules);
  for await (const batch of survey.batches()) {
    const rows = maker.rowsOf(batch);
    linker.checkCount(maker.total);
    await insertTasks(backend.db, bagId, rows);
    await updateHiddenBag(backend.db, bagId, { loadingAt: backend.now() });
  }
  const { inputBytes, sorter } = maker;
  let { total, totalCost } = maker;
  const reduceCost = totalCost / total;
  if (reducer) {
    const traits = sorter?.add({}, reduceCost);
    await addReduceTask(backend, reducer, { bagId, index: total++, cost: reduceCost, traits });
    totalCost += reduceCost;
  }
  const blocked = linker.isWorkflow ? await linker.link(backend, bagId, { policy, reduceCost }) : 0;
  if (total >= ANALYZE_ROWS) await backend.db.execute(sql`analyze ${tasks}`);
  return {
    total,
    totalCost,
    inputBytes,
    forecast: sorter?.forecast(),
    blocked,
    isWorkflow: blocked > 0,
    reading: survey.sentences,
    columns: survey.columns.map(({ name }) => name),
  };
}

/** For a hidden bag that has all of its tasks, since a workflow's are ranked only then. */
export async function offerTasks(backend: Backend, bagId: number, total: number): Promise<void> {
  for (let from = 0; from < total; from += OFFERS_PER_COMMIT) {
    await backend.db.transaction(async (tx) => {
      await updateHiddenBag(tx, bagId, { loadingAt: backend.now() });
      await runPrepared(tx, addOffers(bagId, from, from + OFFERS_PER_COMMIT));
    });
  }
  if (total >= ANALYZE_ROWS) await backend.db.execute(sql`analyze ${offers}`);
}
