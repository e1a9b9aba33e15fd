import { clipped } from '@tabgrid/core';
import type { ReactNode } from 'react';

export function ColumnOptions({ columns }: { columns: readonly string[] }): ReactNode {
  return [...columns, 'index'].map((column) => (
    <option key={column} value={column}>
      {clipped(column)}
    </option>
  ));
}
