import type { BagStatus, RetryChoice } from '@tabgrid/core';
import type { ReactNode } from 'react';
import { Notice } from '../../design/notice.tsx';
import { api } from '../api/client.ts';
import { useChange } from '../api/use-change.ts';
import { useMay } from '../session/access.tsx';

type Props = { bag: BagStatus; choice: RetryChoice; children: ReactNode };

export function RetryButton({ bag, choice, children }: Props): ReactNode {
  const retry = useChange<{ retried: number }>();
  if (!useMay()('member', bag.project) || bag.state === 'cancelled') return null;
  return (
    <>
      <button
        type="button"
        className="button small"
        disabled={retry.isPending}
        onClick={() => retry.mutate(() => api.retryFailures({ id: bag.id, body: choice }))}
      >
        {children}
      </button>
      {retry.error && <Notice tone="bad">{retry.error.message}</Notice>}
      {retry.data?.retried === 0 && (
        <Notice tone="busy">
          Nothing was retried. If a task before it failed, retry that one.
        </Notice>
      )}
    </>
  );
}
