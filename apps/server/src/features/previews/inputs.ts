import type { CellType, InputsPreview, NewBag } from '@tabgrid/core';
import { readInputs } from '@tabgrid/ingest';
import type { Backend } from '../../store/backend.ts';
import { checkCost, withSource } from '../bags/load-tasks.ts';
import { Linker } from '../workflows/linker.ts';

const ROWS = 8;
const COLUMNS = 30;
const CELL_CHARS = 120;
/** Rows past this many are only counted. Cells' types still come from the whole of each column. */
const TYPED_ROWS = 100_000;

function typeOf(cell: unknown): CellType {
  if (cell === null) return 'empty';
  if (Array.isArray(cell)) return 'list';
  return typeof cell === 'string' ? 'text' : (typeof cell as CellType);
}

function cellsOf(input: unknown): [string, unknown][] {
  return typeOf(input) === 'object' ? Object.entries(input as object) : [['', input]];
}

function textOf(cell: unknown): string | null {
  if (cell === undefined) return null;
  const json = JSON.stringify(cell);
  return json.length > CELL_CHARS ? `${json.slice(0, CELL_CHARS)}…` : json;
}

/** Reads every row as a submission would, and stores nothing. */
export function previewInputs(
  backend: Backend,
  inputs: NewBag['inputs'],
  signal: AbortSignal,
): Promise<InputsPreview> {
  return withSource(backend, inputs, async (source) => {
    const linker = new Linker(backend.limits, false);
    const types = new Map<string, Set<CellType>>();
    const first: Map<string, unknown>[] = [];
    const sums = { tasks: 0, totalCost: 0, greatestCost: 0, moreColumns: false };
    for await (const batch of readInputs(source, backend.limits)) {
      // The form has dropped this request for a newer one, so the remaining rows need not be read.
      if (signal.aborted) break;
      for (const { json, cost } of batch) {
        const index = sums.tasks++;
        checkCost(cost, index);
        sums.totalCost += cost;
        sums.greatestCost = Math.max(sums.greatestCost, cost);
        if (index >= TYPED_ROWS && !linker.isWorkflow) continue;
        const input: unknown = JSON.parse(json);
        linker.see(input, index);
        const cells = cellsOf(input);
        if (index < ROWS) first.push(new Map(cells));
        for (const [name, cell] of cells) {
          if (!types.has(name) && types.size === COLUMNS) sums.moreColumns = true;
          else types.set(name, (types.get(name) ?? new Set<CellType>()).add(typeOf(cell)));
        }
      }
    }
    return {
      ...sums,
      isWorkflow: linker.isWorkflow,
      columns: [...types].map(([name, seen]) => ({ name, types: [...seen] })),
      rows: first.map((cells) => [...types.keys()].map((name) => textOf(cells.get(name)))),
    };
  });
}
