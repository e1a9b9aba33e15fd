// Reads inputs into the tasks of a hidden bag.

import { randomInt } from 'node:crypto';
import {
  type ColumnRules,
  type Forecast,
  isVerified,
  type NewBag,
  Refusal,
  TraitSorter,
} from '@tabgrid/core';
import { type InputSource, InputSurvey, type StoredInputs } from '@tabgrid/ingest';
import type { BuiltApp } from '@tabgrid/runtimes';
import { policyNamed } from '@tabgrid/scheduler';
import { sql } from 'drizzle-orm';
import { insertRows } from '../../platform/database/bulk.ts';
import { runPrepared } from '../../platform/database/driver.ts';
import type { Backend } from '../../store/backend.ts';
import { useFiles } from '../../store/files/catalogue.ts';
import { offers, tasks } from '../../store/schema/schema.ts';
import { addOffers } from '../../store/sql/offers.ts';
import type { BagRow } from '../../store/working-set.ts';
import { Linker } from '../workflows/linker.ts';
import { addReduceTask, type Reducer } from '../workflows/reducer.ts';
import { updateHiddenBag } from './hidden.ts';
import type { TaskFiles } from './task-files.ts';

/** A verified bag's rows go out shuffled this far, or a row out of order would be known for a check. */
const SHUFFLE = 256;
const OFFERS_PER_COMMIT = 10_000;
const ANALYZE_ROWS = 10_000;
/** Costs are summed and divided; within this range neither can overflow. */
const COST_RANGE = 1e30;
const COLUMNS = ['bagId', 'index', 'input', 'cost', 'traits', 'files', 'rank', 'turn'] as const;

export interface RowRules extends Pick<BuiltApp, 'checkInput'> {
  taskFiles: TaskFiles;
  reducer?: Reducer;
}

interface Loaded
  extends Pick<BagRow, 'total' | 'totalCost' | 'inputBytes' | 'blocked' | 'isWorkflow'> {
  forecast?: Forecast | null;
  /** Sentences on how the inputs were read. */
  reading: string[];
}

/** The readers go through a table more than once, and jump about in a workbook. */
export async function withSource<T>(
  { files }: Backend,
  inputs: (NewBag['inputs'] | StoredInputs) & { usual?: ColumnRules },
  use: (source: InputSource) => Promise<T>,
): Promise<T> {
  if (!('file' in inputs)) return use(inputs);
  await files.require([inputs.file]);
  const copy = await files.drafts.write(await files.read(inputs.file.hash));
  return use({ ...inputs, file: { name: inputs.file.name, path: copy.path } }).finally(() =>
    files.drafts.drop(copy),
  );
}

export function checkCost(cost: number, index: number): void {
  if (cost <= COST_RANGE && cost >= 1 / COST_RANGE) return;
  throw new Refusal(
    `Task ${index} has the cost ${cost}. Scale costs to between 1e-30 and 1e30, or give --no-cost.`,
  );
}

/** Each batch is a commit of its own, so that hosts are served while a large bag loads. */
export async function loadTasks(
  backend: Backend,
  bag: BagRow,
  source: InputSource,
  { checkInput, taskFiles, reducer }: RowRules,
): Promise<Loaded> {
  const bagId = bag.id;
  const policy = policyNamed(bag.policy);
  const shuffle = isVerified(bag) ? SHUFFLE : 1;
  const survey = new InputSurvey(source, backend.limits);
  const linker = new Linker(survey, backend.limits, reducer !== undefined);
  let total = 0;
  let totalCost = 0;
  let inputBytes = 0;
  let sorter: TraitSorter | undefined;
  for await (const batch of survey.batches()) {
    const inputs = batch.map(({ value }) => value);
    sorter ??= new TraitSorter(inputs);
    const rows = batch.map(({ json, cost, files }, at) => {
      const index = total++;
      checkCost(cost, index);
      totalCost += cost;
      inputBytes += Buffer.byteLength(json);
      checkInput?.(inputs[at], index);
      return {
        bagId,
        index,
        input: json,
        cost,
        traits: sorter?.add(inputs[at], cost),
        files: files ?? taskFiles.of(inputs[at], index),
        rank: policy.rank?.(cost, cost) ?? 0,
        turn: index + randomInt(shuffle),
      };
    });
    linker.checkCount(total);
    await insertRows(backend.db, tasks, rows, COLUMNS);
    await updateHiddenBag(backend.db, bagId, { loadingAt: backend.now() });
    const hashes = rows.flatMap(({ files }) => files ?? []).map(({ hash }) => hash);
    await useFiles(backend.db, bagId, hashes);
  }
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
