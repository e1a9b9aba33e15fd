import type { BagStatus } from '@tabgrid/core';
import { type ReactNode, useState } from 'react';
import { BagTickets } from '../../projects/tickets.tsx';
import { useMay } from '../../session/access.tsx';
import { CloneDialog } from './clone-dialog.tsx';
import { DeleteDialog } from './delete-dialog.tsx';
import { ExtendDialog } from './extend-dialog.tsx';

const DIALOGS = { clone: CloneDialog, extend: ExtendDialog, delete: DeleteDialog };

/** Reprioritises, clones, extends or deletes a bag. */
export function ManageBag({ bag }: { bag: BagStatus }): ReactNode {
  const [open, setOpen] = useState<keyof typeof DIALOGS>();
  if (!useMay()('member', bag.project)) return null;
  const Dialog = open && DIALOGS[open];
  return (
    <section className="card stack" aria-label="Change this bag">
      <div className="spread">
        <h2>Change this bag</h2>
        <div className="row">
          <button type="button" className="button" onClick={() => setOpen('clone')}>
            Clone…
          </button>
          {!bag.workflow && bag.state !== 'cancelled' && (
            <button type="button" className="button" onClick={() => setOpen('extend')}>
              Extend…
            </button>
          )}
          <button type="button" className="button danger" onClick={() => setOpen('delete')}>
            Delete…
          </button>
        </div>
      </div>
      {(bag.state === 'running' || bag.state === 'paused') && <BagTickets bag={bag} />}
      {Dialog && <Dialog bag={bag} onClose={() => setOpen(undefined)} />}
    </section>
  );
}
