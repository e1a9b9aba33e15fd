// biome-ignore-all lint/suspicious/noArrayIndexKey: a row is its index, and a cell is its place.
import type { InputsPreview } from '@tabgrid/core';
import type { ReactNode } from 'react';
import { Notice } from '../../design/notice.tsx';
import { countOf } from '../../design/numbers.ts';
import type { Preview } from './use-preview.ts';

type Props = { preview: Preview; hasHeader: boolean };

const NAMES_QUOTED = 3;

export function RowsPreview({ preview: { data, error, isReading }, hasHeader }: Props): ReactNode {
  return (
    <div className="stack preview">
      {/* A status and not an alert, since half a line of a grid is at fault too. */}
      <div className="stack" role="status">
        {error && (
          <p className="notice" data-tone="bad">
            {error.message}
          </p>
        )}
        {isReading && <p className="soft">Reading every row…</p>}
        {data && <Summary data={data} hasHeader={hasHeader} />}
      </div>
      {data && <FirstRows data={data} />}
    </div>
  );
}

function Summary({ data, hasHeader }: { data: InputsPreview; hasHeader: boolean }): ReactNode {
  const { tasks, rows, columns, moreColumns, isWorkflow } = data;
  const isAllText = columns.every(({ types }) => types.every((type) => /text|empty/.test(type)));
  const names = columns.slice(0, NAMES_QUOTED).map(({ name }) => `“${name}”`);
  return (
    <>
      <p>
        <strong>{countOf(tasks, 'task')}</strong>
        {isWorkflow && ', linked as a workflow'}
        <span className="soft">
          {tasks > rows.length && ` · the first ${rows.length} are shown`}
          {moreColumns && ` · only the first ${columns.length} columns`}
        </span>
      </p>
      {hasHeader && isAllText && !isWorkflow && (
        <Notice tone="busy">
          The first row ({names.join(', ')}
          {columns.length > NAMES_QUOTED && ', …'}) was read as column names, and is not a task. If
          it is data, add a row of names above it.
        </Notice>
      )}
    </>
  );
}

function FirstRows({ data: { columns, rows } }: { data: InputsPreview }): ReactNode {
  const alignments = columns.map(({ types }) => (types.includes('number') ? 'number' : undefined));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <section className="table" tabIndex={0} aria-label="Preview">
      <table aria-label="First rows">
        <thead>
          <tr>
            <th className="number">#</th>
            {columns.map(({ name, types }, at) => (
              <th key={name} className={alignments[at]}>
                <strong>{name || 'input'}</strong> <small>{types.join(' or ')}</small>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, index) => (
            <tr key={index}>
              <th scope="row" className="number soft">
                {index}
              </th>
              {cells.map((cell, at) => (
                <td key={at} className={alignments[at]}>
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
