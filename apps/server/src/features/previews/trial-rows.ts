// The rows that a trial has to run: the one that was asked for, and all that come before it.
import { Refusal, type TrialTask } from '@tabgrid/core';
import {
  type InputSource,
  InputSurvey,
  inputAt,
  readInputs,
  type TaskInput,
} from '@tabgrid/ingest';
import { range } from 'd3-array';
import type { Backend } from '../../store/backend.ts';
import { Linker, REDUCE_ID } from '../workflows/linker.ts';
import { REDUCE_INPUT } from '../workflows/reducer.ts';

/** A reduce is tried on this many of the first rows. */
const REDUCED_ROWS = 3;
const MOST_ROWS = 50;

export interface TrialRow extends TaskInput {
  index: number;
  id: string;
  parents: number[];
}

/** Parents come before their children. For a reduce, `index` is undefined and `total` is its index. */
export async function trialRows(
  { limits }: Pick<Backend, 'limits'>,
  source: InputSource,
  index: number | undefined,
): Promise<{ rows: TrialRow[]; total: number }> {
  const survey = new InputSurvey(source, limits);
  const linker = new Linker(survey, limits, index === undefined);
  let total = 0;
  for await (const batch of survey.batches()) {
    total += batch.length;
    linker.checkCount(total);
    // Only a row with an id can come after another.
    if (index !== undefined && total > index && !survey.hasIds) break;
  }
  if (index !== undefined && (!linker.isWorkflow || index >= total)) {
    const input = await inputAt(source, limits, index, 'Task');
    return { rows: [{ ...input, index, id: String(index), parents: [] }], total };
  }

  const { names, parents, places } = await linker.plan(1);
  const wanted = new Set(index === undefined ? range(Math.min(total, REDUCED_ROWS)) : [index]);
  for (const each of wanted) {
    for (const parent of parents[each] ?? []) wanted.add(parent);
    if (wanted.size > MOST_ROWS)
      throw new Refusal(`Over ${MOST_ROWS} tasks would have to run first. Try an earlier row.`);
  }
  const rows: TrialRow[] = [];
  let at = 0;
  for await (const batch of readInputs(source, limits)) {
    for (const input of batch) {
      if (wanted.has(at))
        rows.push({
          ...input,
          index: at,
          id: names[at] ?? '',
          parents: (parents[at] ?? []).toSorted((a, b) => a - b),
        });
      at += 1;
    }
  }
  const stageOf = (row: TrialRow): number => places[row.index]?.stage ?? 0;
  return { rows: rows.sort((a, b) => stageOf(a) - stageOf(b)), total };
}

/** The reduce as a trial runs it, with the rows that `trialRows` chose as its parents. */
export function reduceAfter({
  rows,
  total,
}: {
  rows: TrialRow[];
  total: number;
}): Omit<TrialTask, 'bag'> {
  const parents = rows.map((row) => row.index).sort((a, b) => a - b);
  return { index: total, id: REDUCE_ID, input: REDUCE_INPUT, cost: 1, parents };
}
