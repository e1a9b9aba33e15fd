import { sideOf, type TableRow } from '@tabgrid/core';
import { group } from 'd3-array';
import { memo, type ReactNode } from 'react';
import { Link } from 'wouter';
import { countOf } from '../../design/numbers.ts';
import { Table } from '../layout/table.tsx';
import { cellText, columnsOf, shortName } from './columns.ts';
import type { Sort } from './use-choices.ts';
import './results.css';

type Props = {
  label: string;
  bagId: number;
  rows: TableRow[];
  sort?: Sort;
  /** With it, a column's heading sorts: up, then down, then not at all. */
  onSort?: (sort: Sort | undefined) => void;
};

function Heading({ column, sort, onSort }: { column: string } & Partial<Props>): ReactNode {
  const order =
    sort?.column === column ? (sort.descending ? 'descending' : 'ascending') : undefined;
  const next = order === 'descending' ? undefined : { column, descending: order !== undefined };
  return (
    <th className={sideOf(column)} aria-sort={order}>
      {onSort ? (
        <button type="button" className="sort" onClick={() => onSort(next)}>
          {shortName(column)}
        </button>
      ) : (
        shortName(column)
      )}
    </th>
  );
}

/** Memoised, since the bag's status changes far more often than these rows. */
export const RowTable = memo(function RowTable(props: Props): ReactNode {
  const { label, bagId, rows, sort, onSort } = props;
  const columns = columnsOf(rows);
  const hasFiles = rows.some(({ files }) => files);
  const isCut = rows.some(
    ({ omitted, cells }) => omitted > 0 || Object.keys(cells).some((key) => !columns.includes(key)),
  );
  return (
    <div className="rows">
      <Table label={label}>
        <thead>
          <tr>
            <th rowSpan={2} className="task-index">
              Task
            </th>
            {[...group(columns, sideOf)].map(([side, { length }]) => (
              <th key={side} colSpan={length} className={`side ${side}`}>
                {side}
              </th>
            ))}
            {hasFiles && <th rowSpan={2}>Files</th>}
          </tr>
          <tr>
            {columns.map((column) => (
              <Heading key={column} column={column} sort={sort} onSort={onSort} />
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ index, cells, files }) => (
            <tr key={index}>
              <th scope="row">
                <Link href={`/bags/${bagId}/tasks/${index}`} aria-label={`Task ${index}`}>
                  {index}
                </Link>
              </th>
              {columns.map((column) => (
                <td key={column} className={sideOf(column)}>
                  {cellText(cells[column])}
                </td>
              ))}
              {hasFiles && (
                <td>
                  {files && (
                    <Link href={`/bags/${bagId}/tasks/${index}`}>{countOf(files, 'file')}</Link>
                  )}
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </Table>
      {isCut && <p className="soft">More columns are in the download.</p>}
    </div>
  );
});
