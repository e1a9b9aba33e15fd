import { type InputsPreview, type NewBag, readWritten, showValue } from '@tabgrid/core';
import { InputSurvey, namedCells } from '@tabgrid/ingest';
import type { Backend } from '../../store/backend.ts';
import { withSource } from '../bags/load-tasks.ts';
import { checkCost } from '../bags/task-rows.ts';
import { Linker } from '../workflows/linker.ts';

const ROWS = 8;
const CELL_CHARS = 120;

function textOf(cell: unknown): string | null {
  if (cell === undefined) return null;
  const json = showValue(cell);
  return json.length > CELL_CHARS ? `${json.slice(0, CELL_CHARS)}…` : json;
}

/** Reads every row as a submission would, and stores nothing. */
export function previewInputs(
  backend: Backend,
  inputs: NewBag['inputs'],
  signal: AbortSignal,
): Promise<InputsPreview> {
  return withSource(backend, inputs, async (source) => {
    const survey = new InputSurvey(source, backend.limits);
    const linker = new Linker(survey, backend.limits, false);
    const first: Map<string, unknown>[] = [];
    const sums = { tasks: 0, totalCost: 0, greatestCost: 0 };
    for await (const batch of survey.batches()) {
      // The form has dropped this request for a newer one, so the remaining rows need not be read.
      if (signal.aborted) break;
      for (const { json, cost } of batch) {
        const index = sums.tasks++;
        checkCost(cost, index);
        sums.totalCost += cost;
        sums.greatestCost = Math.max(sums.greatestCost, cost);
        if (index < ROWS) first.push(new Map(namedCells(readWritten(json))));
      }
      linker.checkCount(sums.tasks);
    }
    if (linker.isWorkflow && !signal.aborted) await linker.plan(1);
    const { columns, moreColumns, notes } = survey;
    return {
      ...sums,
      isWorkflow: linker.isWorkflow,
      columns,
      moreColumns,
      notes,
      rows: first.map((cells) => columns.map(({ name }) => textOf(cells.get(name)))),
    };
  });
}
