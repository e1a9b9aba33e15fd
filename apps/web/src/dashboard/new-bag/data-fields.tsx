import type { ReactNode } from 'react';
import { Field } from '../layout/field.tsx';
import { type Draft, fileColumnsOf } from './draft.ts';
import { FileField } from './file-field.tsx';

type Props = { draft: Draft; edit: (change: Partial<Draft>) => void };

export function DataFields({ draft, edit }: Props): ReactNode {
  return (
    <>
      <FileField
        label="Data files (optional)"
        hint={
          <>
            Any task can read them with <code>await task.file(name)</code>. Volunteers’ browsers
            download them, so send nothing secret.
          </>
        }
        multiple
        files={draft.files}
        onChange={(files) => edit({ files })}
      />
      <Field
        label="File column (optional)"
        hint="A column in which each row names a file of its own. Put commas between several."
      >
        {(control) => (
          <input
            {...control}
            type="text"
            spellCheck={false}
            autoCapitalize="off"
            value={draft.fileColumns}
            onChange={(event) => edit({ fileColumns: event.target.value })}
          />
        )}
      </Field>
      {fileColumnsOf(draft).length > 0 && (
        <FileField
          label="Files of the rows"
          hint="A volunteer downloads only those of the tasks that it runs."
          multiple
          files={draft.columnFiles}
          onChange={(columnFiles) => edit({ columnFiles })}
        />
      )}
    </>
  );
}
