import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { keyOfRead } from '../../api/reads.ts';
import { inPageWords } from '../../wording/page-words.ts';
import { type DialogProps, FormDialog } from './form-dialog.tsx';
import { emptyRows, NewRows, uploadRows } from './new-rows.tsx';

export function ExtendDialog({ bag, onSaid, onClose }: DialogProps): ReactNode {
  const queryClient = useQueryClient();
  const [rows, setRows] = useState(emptyRows);

  async function extend(): Promise<void> {
    const { reading = [] } = await api.extendBag({ id: bag.id, body: await uploadRows(rows) });
    // The first sentence only lists the columns.
    onSaid(reading.slice(1).map(inPageWords));
    await queryClient.invalidateQueries({ queryKey: keyOfRead('getBag', { id: bag.id }) });
  }

  return (
    <FormDialog title={`Extend ${bag.name}`} action="Add rows" onSubmit={extend} onClose={onClose}>
      <p className="soft">
        The new rows follow its last. Its results so far are kept
        {bag.workflow ? ', and its reduce runs again' : ''}.
      </p>
      <NewRows bagId={bag.id} project={bag.project} rows={rows} onChange={setRows} />
    </FormDialog>
  );
}
