// biome-ignore-all lint/suspicious/noArrayIndexKey: a row is its index, and a cell is its place.
import type { InputsPreview } from '@tabgrid/core';
import type { ReactNode } from 'react';
import { Notice } from '../../design/notice.tsx';
import { countOf } from '../../design/numbers.ts';
import { inPageWords } from '../wording/page-words.ts';
import type { Preview } from './use-preview.ts';

export function RowsPreview({
  preview: { data, error, isReading },
}: {
  preview: Preview;
}): ReactNode {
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
        {data && <Summary data={data} />}
      </div>
      {data && <FirstRows data={data} />}
    </div>
  );
}

function Summary({ data }: { data: InputsPreview }): ReactNode {
  const { tasks, rows, columns, moreColumns, notes } = data;
  return (
    <>
      <p>
        <strong>{countOf(tasks, 'task')}</strong>
        <span className="soft">
          {tasks > rows.length && ` · the first ${rows.length} are shown`}
          {moreColumns && ` · only the first ${columns.length} columns`}
        </span>
      </p>
      {notes.map((note) => (
        <Notice key={note} tone="busy">
          {inPageWords(note)}
        </Notice>
      ))}
    </>
  );
}

function FirstRows({ data: { columns, rows } }: { data: InputsPreview }): ReactNode {
  const alignments = columns.map(({ types }) =>
    types.includes('number') || types.includes('integer') ? 'number' : undefined,
  );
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
