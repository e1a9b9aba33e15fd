import {
  type BagStatus,
  type RowFilter,
  type RowPlace,
  rowOrder,
  type TableRow,
  type TableStretch,
} from '@tabgrid/core';
import { sum } from 'd3-array';
import { useMemo } from 'react';
import { type Scan, useScan } from '../api/views.ts';
import type { Sort } from './use-choices.ts';

export const PAGE_ROWS = 100;

export interface Search {
  where: RowFilter[];
  sort?: Sort;
  after?: RowPlace;
}

export interface Rows extends Scan<TableStretch> {
  rows: TableRow[];
  matched: number;
  read: number;
}

/** A reduce is done only after every row, and is not one of them. */
export function doneRows({ tasks, workflow }: BagStatus): number {
  return Math.min(tasks.done, workflow?.reduceIndex ?? tasks.done);
}

/** One page of results. A filter or a sort reads the whole bag, and the page improves as it does. */
export function useRows(bag: BagStatus, { where, sort, after }: Search): Rows {
  const isPlain = where.length === 0 && !sort;
  const descending = sort?.descending ?? false;
  const scan = useScan(
    bag,
    'readResultTable',
    {
      where: JSON.stringify(where),
      sort: sort?.column,
      descending,
      after: JSON.stringify(after),
      limit: PAGE_ROWS,
    },
    isPlain ? (all) => sum(all, ({ rows }) => rows.length) >= PAGE_ROWS : undefined,
  );
  const { stretches } = scan;
  const rows = useMemo(
    () =>
      (stretches ?? [])
        .flatMap(({ rows }) => rows)
        .sort(rowOrder(descending))
        .slice(0, PAGE_ROWS),
    [stretches, descending],
  );
  const total = (key: 'matched' | 'read'): number => sum(stretches ?? [], (each) => each[key]);
  return {
    ...scan,
    rows,
    read: total('read'),
    matched: isPlain ? doneRows(bag) : total('matched'),
  };
}
