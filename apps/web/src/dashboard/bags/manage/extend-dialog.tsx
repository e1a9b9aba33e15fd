import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { keyOfRead } from '../../api/reads.ts';
import { type DialogProps, FormDialog } from './form-dialog.tsx';
import { emptyRows, NewRows, uploadRows } from './new-rows.tsx';

export function ExtendDialog({ bag, onClose }: DialogProps): ReactNode {
  const queryClient = useQueryClient();
  const [rows, setRows] = useState(emptyRows);

  async function extend(): Promise<void> {
    await api.extendBag({ id: bag.id, body: await uploadRows(rows) });
    await queryClient.invalidateQueries({ queryKey: keyOfRead('getBag', { id: bag.id }) });
  }

  return (
    <FormDialog title={`Extend ${bag.name}`} action="Add rows" onSubmit={extend} onClose={onClose}>
      <p className="soft">The new rows follow its last. Its results so far are kept.</p>
      <NewRows project={bag.project} rows={rows} onChange={setRows} />
    </FormDialog>
  );
}
