// Turns inputs into rows of the table of tasks.
import { randomInt } from 'node:crypto';
import { isVerified, Refusal, TraitSorter } from '@tabgrid/core';
import type { TaskInput } from '@tabgrid/ingest';
import type { BuiltApp } from '@tabgrid/runtimes';
import { policyNamed } from '@tabgrid/scheduler';
import { insertRows } from '../../platform/database/bulk.ts';
import type { Db } from '../../platform/database/database.ts';
import { useFiles } from '../../store/files/catalogue.ts';
import { tasks } from '../../store/schema/schema.ts';
import type { BagRow } from '../../store/working-set.ts';
import type { TaskFiles } from './task-files.ts';

/** A verified bag's rows go out shuffled this far, or a row out of order would be known for a check. */
const SHUFFLE = 256;
/** Costs are summed and divided; within this range neither can overflow. */
const COST_RANGE = 1e30;
const COLUMNS = ['bagId', 'index', 'input', 'cost', 'traits', 'files', 'rank', 'turn'] as const;

export type TaskRow = Required<Pick<typeof tasks.$inferInsert, (typeof COLUMNS)[number]>>;

export interface InputRules extends Pick<BuiltApp, 'checkInput'> {
  taskFiles: TaskFiles;
}

export function checkCost(cost: number, index: number): void {
  if (cost <= COST_RANGE && cost >= 1 / COST_RANGE) return;
  throw new Refusal(
    `Task ${index} has the cost ${cost}. Scale costs to between 1e-30 and 1e30, or give --no-cost.`,
  );
}

/** Numbers the rows from 0, and sums them up. */
export class RowMaker {
  total = 0;
  totalCost = 0;
  inputBytes = 0;
  sorter?: TraitSorter;
  readonly #bag: BagRow;
  readonly #rules: InputRules;

  constructor(bag: BagRow, rules: InputRules) {
    this.#bag = bag;
    this.#rules = rules;
  }

  rowsOf(batch: readonly (TaskInput & { value: unknown })[]): TaskRow[] {
    const { checkInput, taskFiles } = this.#rules;
    const policy = policyNamed(this.#bag.policy);
    const shuffle = isVerified(this.#bag) ? SHUFFLE : 1;
    const sorter = this.sorter ?? new TraitSorter(batch.map(({ value }) => value));
    this.sorter = sorter;
    return batch.map(({ json, value, cost, files }) => {
      const index = this.total++;
      checkCost(cost, index);
      this.totalCost += cost;
      this.inputBytes += Buffer.byteLength(json);
      checkInput?.(value, index);
      return {
        bagId: this.#bag.id,
        index,
        input: json,
        cost,
        traits: sorter.add(value, cost),
        files: files ?? taskFiles.of(value, index),
        rank: policy.rank?.(cost, cost) ?? 0,
        turn: index + randomInt(shuffle),
      };
    });
  }
}

export async function insertTasks(db: Db, bagId: number, rows: TaskRow[]): Promise<void> {
  await insertRows(db, tasks, rows, COLUMNS);
  const hashes = rows.flatMap(({ files }) => files ?? []).map(({ hash }) => hash);
  await useFiles(db, bagId, hashes);
}
