import { useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { countOf } from '../../../design/numbers.ts';
import { request } from '../../api/request.ts';
import { type DialogProps, FormDialog } from './form-dialog.tsx';

export function DeleteDialog({ bag, onClose }: DialogProps): ReactNode {
  const [, navigate] = useLocation();
  const queryClient = useQueryClient();

  async function remove(): Promise<void> {
    await request('DELETE', `/bags/${bag.id}`);
    queryClient.removeQueries({ queryKey: ['/bags'] });
    navigate('/', { replace: true });
  }

  return (
    <FormDialog
      title={`Delete ${bag.name}?`}
      action="Delete bag"
      danger
      onSubmit={remove}
      onClose={onClose}
    >
      <p>
        This removes its {countOf(bag.tasks.total, 'task')} and {countOf(bag.tasks.done, 'result')},
        and cannot be undone. Volunteers keep their credit.
      </p>
    </FormDialog>
  );
}
