import type { ReactNode } from 'react';
import { Field } from '../layout/field.tsx';
import type { Rows } from './draft.ts';
import { FileField } from './file-field.tsx';
import { RowsPreview } from './rows-preview.tsx';
import type { Preview } from './use-preview.ts';

type Props = { rows: Rows; preview: Preview; edit: (change: Partial<Rows>) => void };

export function RowsFields({ rows, preview, edit }: Props): ReactNode {
  const isTable = rows.source === 'table';
  const hasHeader = isTable && !/json/i.test(rows.table[0]?.name.split('.').at(-1) ?? '');
  return (
    <>
      <div className="choices" role="radiogroup" aria-label="Source of the inputs">
        {(['table', 'grid'] as const).map((source) => (
          <label key={source}>
            <input
              type="radio"
              name="source"
              checked={rows.source === source}
              onChange={() => edit({ source })}
            />
            {source === 'table' ? 'Upload a table' : 'Write a grid'}
          </label>
        ))}
      </div>
      {isTable ? (
        <FileField
          label="Table"
          accept=".csv,.tsv,.txt,.json,.jsonl,.ndjson,.xlsx"
          hint="CSV, TSV, JSON, JSON Lines or XLSX. The first row names the columns, and each other is one task. Columns named id and after make a workflow."
          files={rows.table}
          onChange={(table) => edit({ table })}
        />
      ) : (
        <Field
          label="Grid"
          hint="One column a line: a range, a range with a step, or a list. Each combination is one task."
        >
          {(control) => (
            <textarea
              {...control}
              rows={3}
              spellCheck={false}
              autoCapitalize="off"
              placeholder={'n=1..100\nt=1.5..3:0.1\nmodel=fast,exact'}
              value={rows.grid}
              onChange={(event) => edit({ grid: event.target.value })}
            />
          )}
        </Field>
      )}
      <RowsPreview preview={preview} hasHeader={hasHeader} />
    </>
  );
}
