import type { ReactNode } from 'react';
import { TextField } from '../layout/text-field.tsx';
import { type DraftProps, fileColumnsOf } from './draft.ts';
import { FileField } from './file-field.tsx';
import { textControl } from './setting-controls.ts';

export function DataFields({ draft, edit }: DraftProps): ReactNode {
  return (
    <>
      <FileField
        label="Data files (optional)"
        hint={
          <>
            Any task can read them with <code>await task.file(name)</code>. Volunteers’ browsers
            download them, so send nothing secret. A Python wheel goes here too.
          </>
        }
        multiple
        folders="Folder for every task"
        files={draft.files}
        onChange={(files) => edit({ files })}
      />
      <TextField
        label="File column (optional)"
        hint="A column in which each row names a file of its own. Put commas between several."
        spellCheck={false}
        autoCapitalize="off"
        {...textControl('fileColumns', { draft, edit })}
      />
      {fileColumnsOf(draft).length > 0 && draft.source !== 'kept' && (
        <FileField
          label="Files of the rows"
          hint="A volunteer downloads only those of the tasks that it runs."
          multiple
          folders="Folder that rows name"
          files={draft.columnFiles}
          onChange={(columnFiles) => edit({ columnFiles })}
        />
      )}
    </>
  );
}
