import type { MoreRows } from '@tabgrid/core';
import { differingColumns } from '@tabgrid/core';
import type { ReactNode } from 'react';
import { Notice } from '../../../design/notice.tsx';
import { useRead } from '../../api/queries.ts';
import { type Draft, emptyDraft, inputsOf, type Rows } from '../../new-bag/draft.ts';
import { FileField } from '../../new-bag/file-field.tsx';
import { Folded } from '../../new-bag/folded.tsx';
import { RowsFields } from '../../new-bag/rows-fields.tsx';
import { uploadAll } from '../../new-bag/uploads.ts';
import { usePreview } from '../../new-bag/use-preview.ts';

type RowsAndFiles = Rows & Pick<Draft, 'columnFiles'>;
type Props = {
  bagId: number;
  project: string;
  rows: RowsAndFiles;
  onChange: (rows: RowsAndFiles) => void;
};

export const emptyRows: RowsAndFiles = emptyDraft;

export async function uploadRows(rows: RowsAndFiles): Promise<MoreRows> {
  return { inputs: await inputsOf(rows), columnFiles: await uploadAll(rows.columnFiles) };
}

export function NewRows({ bagId, project, rows, onChange }: Props): ReactNode {
  const preview = usePreview(project, rows);
  const [first] = useRead('listTasks', { id: bagId, limit: 1 }, false).data ?? [];
  const names = preview.data?.columns.map(({ name }) => name);
  const differing = first && names && differingColumns(first.input, names);
  return (
    <>
      <RowsFields
        rows={rows}
        preview={preview}
        edit={(change) => onChange({ ...rows, ...change })}
      />
      {differing && <Notice tone="busy">{differing}</Notice>}
      <Folded title="If each row has its own file">
        <FileField
          label="Files of the rows"
          hint="Those that the new rows name in the bag’s file column."
          multiple
          files={rows.columnFiles}
          onChange={(columnFiles) => onChange({ ...rows, columnFiles })}
        />
      </Folded>
    </>
  );
}
