import type { BagAction, BagStatus } from '@tabgrid/core';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Notice } from '../../design/notice.tsx';
import { api } from '../api/client.ts';
import { useChange } from '../api/use-change.ts';
import { useMay } from '../session/access.tsx';

export function BagActions({ bag }: { bag: BagStatus }): ReactNode {
  const change = useChange();
  const act = (action: BagAction): void =>
    change.mutate(() => api.actOnBag({ id: bag.id, action }));
  const paused = bag.state === 'paused';
  const mayChange = useMay()('member', bag.project);
  const open = mayChange && (paused || bag.state === 'running');

  function cancel(): void {
    const question =
      'Cancel this bag? Its results so far are kept, and the rest will not run unless you ask for it.';
    if (confirm(question)) act('cancel');
  }

  return (
    <div className="row">
      <Link className="button" href={`/bags/${bag.id}/source`}>
        Source
      </Link>
      {bag.tasks.done > 0 && (
        <Link className="button" href={`/lab?bag=${bag.id}`}>
          Replay in the lab
        </Link>
      )}
      {mayChange && bag.tasks.failed > 0 && bag.state !== 'cancelled' && (
        <button type="button" className="button" onClick={() => act('retry')}>
          Retry failed tasks
        </button>
      )}
      {mayChange && bag.state === 'cancelled' && (
        <button type="button" className="button" onClick={() => act('retry')}>
          Run the rest
        </button>
      )}
      {open && (
        <>
          <button
            type="button"
            className={paused ? 'button primary' : 'button'}
            onClick={() => act(paused ? 'resume' : 'pause')}
          >
            {paused ? 'Resume' : 'Pause'}
          </button>
          <button type="button" className="button danger" onClick={cancel}>
            Cancel bag
          </button>
        </>
      )}
      {change.error && <Notice tone="bad">{change.error.message}</Notice>}
    </div>
  );
}
