import type { RowFilter } from '@tabgrid/core';
import type { ReactNode } from 'react';
import { onSubmit } from '../layout/on-submit.ts';
import { ColumnOptions } from './column-options.tsx';

const MAX_FILTERS = 16;
const SIGNS: Record<RowFilter['is'], string> = {
  '=': '=',
  '!=': '≠',
  '<': '<',
  '<=': '≤',
  '>': '>',
  '>=': '≥',
  contains: 'contains',
};

const textOf = ({ column, is, value }: RowFilter): string => `${column} ${SIGNS[is]} ${value}`;

type Props = { columns: string[]; where: RowFilter[]; onChange: (where: RowFilter[]) => void };

export function Filters({ columns, where, onChange }: Props): ReactNode {
  const add = onSubmit((values) => {
    const filter = values as RowFilter;
    onChange([...where.filter((each) => textOf(each) !== textOf(filter)), filter]);
  });
  return (
    <div className="row filters">
      <form className="row field small" aria-label="Filter" onSubmit={add}>
        <select name="column" aria-label="Column">
          <ColumnOptions columns={columns} />
        </select>
        <select name="is" aria-label="Comparison">
          {Object.entries(SIGNS).map(([is, sign]) => (
            <option key={is} value={is}>
              {sign}
            </option>
          ))}
        </select>
        <input name="value" aria-label="Value" placeholder="Value" maxLength={200} />
        <button type="submit" className="button small" disabled={where.length >= MAX_FILTERS}>
          Add filter
        </button>
      </form>
      {where.map((filter) => (
        <button
          key={textOf(filter)}
          type="button"
          className="button small filter"
          aria-label={`Remove the filter ${textOf(filter)}`}
          onClick={() => onChange(where.filter((each) => each !== filter))}
        >
          <span>{textOf(filter)}</span> ×
        </button>
      ))}
    </div>
  );
}
