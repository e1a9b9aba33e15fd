import type { TaskRow } from '@tabgrid/core';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { countOf } from '../../design/numbers.ts';
import { Table } from '../layout/table.tsx';
import { cellsOf, cellText, columnsOf } from './columns.ts';

type Props = { label: string; bagId: number; tasks: TaskRow[] };

export function TaskTable({ label, bagId, tasks }: Props): ReactNode {
  const sides = (['input', 'output'] as const)
    .map((side) => {
      const rows = tasks.map((task) => cellsOf(task[side]));
      return { side, rows, ...columnsOf(rows) };
    })
    .filter(({ names }) => names.length > 0);
  const columns = sides.flatMap(({ side, rows, names }) =>
    names.map((name) => ({
      key: `${side}.${name}`,
      side,
      name,
      values: rows.map((cells) => cells.get(name)),
    })),
  );

  return (
    <Table label={label}>
      <thead>
        <tr>
          <th rowSpan={2} className="task-index">
            Task
          </th>
          {sides.map(({ side, names, omitted }) => (
            <th key={side} colSpan={names.length} className={`side ${side}`}>
              {side}
              {omitted > 0 && ` (${countOf(omitted, 'more column')} in the download)`}
            </th>
          ))}
        </tr>
        <tr>
          {columns.map(({ key, name, side }) => (
            <th key={key} className={side}>
              {cellText(name) || 'value'}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {tasks.map(({ index }, row) => (
          <tr key={index}>
            <th scope="row">
              <Link href={`/bags/${bagId}/tasks/${index}`} aria-label={`Task ${index}`}>
                {index}
              </Link>
            </th>
            {columns.map(({ key, values, side }) => (
              <td key={key} className={side}>
                {cellText(values[row])}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
