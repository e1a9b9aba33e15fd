import type { ReactNode } from 'react';
import { Field } from '../layout/field.tsx';
import { inPageWords, namesReadingField } from '../wording/page-words.ts';
import type { Rows } from './draft.ts';
import { FileField } from './file-field.tsx';
import { ReadingFields } from './reading-fields.tsx';
import { RowsPreview } from './rows-preview.tsx';
import type { Preview } from './use-preview.ts';

type Props = { rows: Rows; preview: Preview; edit: (change: Partial<Rows>) => void };

export function RowsFields({ rows, preview, edit }: Props): ReactNode {
  const { like } = rows;
  const isTable = rows.source === 'table';
  const { columns, workflow, cost } = rows.reading;
  const said = [preview.error?.message, ...(preview.data?.notes ?? [])];
  return (
    <>
      <div className="choices" role="radiogroup" aria-label="Source of the inputs">
        {[...(like ? (['kept'] as const) : []), ...(['table', 'grid'] as const)].map((source) => (
          <label key={source}>
            <input
              type="radio"
              name="source"
              checked={rows.source === source}
              onChange={() => edit({ source })}
            />
            {
              {
                kept: `The rows of bag ${like?.bagId}`,
                table: 'Upload a table',
                grid: 'Write a grid',
              }[source]
            }
          </label>
        ))}
      </div>
      {isTable && (
        <FileField
          label="Table"
          hint="CSV, TSV, JSON, JSON Lines, XLSX or Parquet. The first row names the columns, and each other is one task. Columns named id and after make a workflow."
          files={rows.table}
          // The other choices were for the last file.
          onChange={(table) => edit({ table, reading: { columns, workflow, cost } })}
        />
      )}
      {rows.source === 'grid' && (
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
      <RowsPreview preview={preview} />
      {rows.source !== 'kept' && (
        <ReadingFields
          reading={rows.reading}
          fileName={isTable ? rows.table[0]?.name : undefined}
          isNeeded={said.some((sentence) => sentence && namesReadingField(inPageWords(sentence)))}
          onChange={(reading) => edit({ reading })}
        />
      )}
    </>
  );
}
