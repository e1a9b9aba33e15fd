import { useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { countOf } from '../../../design/numbers.ts';
import { api } from '../../api/client.ts';
import { keyOfRead } from '../../api/reads.ts';
import { type DialogProps, FormDialog } from './form-dialog.tsx';

export function DeleteDialog({ bag, onClose }: DialogProps): ReactNode {
  const [, navigate] = useLocation();
  const queryClient = useQueryClient();

  async function remove(): Promise<void> {
    await api.deleteBag({ id: bag.id });
    queryClient.removeQueries({ queryKey: keyOfRead('listBags') });
    queryClient.removeQueries({ queryKey: keyOfRead('listDeletedBags') });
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
        This stops it and hides its {countOf(bag.tasks.total, 'task')} and{' '}
        {countOf(bag.tasks.done, 'result')}. For a week you can bring it back from the list of bags,
        and then it is cleared for good. Volunteers keep their credit.
      </p>
    </FormDialog>
  );
}
