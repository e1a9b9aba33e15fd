import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { request } from '../../api/request.ts';
import { type DialogProps, FormDialog } from './form-dialog.tsx';
import { emptyRows, NewRows, uploadRows } from './new-rows.tsx';

export function ExtendDialog({ bag, onClose }: DialogProps): ReactNode {
  const queryClient = useQueryClient();
  const [rows, setRows] = useState(emptyRows);

  async function extend(): Promise<void> {
    await request('POST', `/bags/${bag.id}/extend`, await uploadRows(rows));
    await queryClient.invalidateQueries({ queryKey: [`/bags/${bag.id}`] });
  }

  return (
    <FormDialog title={`Extend ${bag.name}`} action="Add rows" onSubmit={extend} onClose={onClose}>
      <p className="soft">The new rows follow its last. Its results so far are kept.</p>
      <NewRows project={bag.project} rows={rows} onChange={setRows} />
    </FormDialog>
  );
}
