import type { BagStatus } from '@tabgrid/core';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { Notice } from '../../../design/notice.tsx';
import { BagTickets } from '../../projects/tickets.tsx';
import { useMay } from '../../session/access.tsx';
import { DeleteDialog } from './delete-dialog.tsx';
import { ExtendDialog } from './extend-dialog.tsx';

const DIALOGS = { extend: ExtendDialog, delete: DeleteDialog };

/** Reprioritises, clones, extends or deletes a bag. */
export function ManageBag({ bag }: { bag: BagStatus }): ReactNode {
  const [open, setOpen] = useState<keyof typeof DIALOGS>();
  const [said, setSaid] = useState<string[]>([]);
  if (!useMay()('member', bag.project)) return null;
  const Dialog = open && DIALOGS[open];
  return (
    <section className="card stack" aria-label="Change this bag">
      <div className="spread">
        <h2>Change this bag</h2>
        <div className="row">
          <Link className="button" href={`/bags/${bag.id}/clone`}>
            Clone…
          </Link>
          {bag.workflow?.reduceIndex !== null && bag.state !== 'cancelled' && (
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
      {said.map((sentence) => (
        <Notice key={sentence} tone="busy">
          {sentence}
        </Notice>
      ))}
      {Dialog && <Dialog bag={bag} onSaid={setSaid} onClose={() => setOpen(undefined)} />}
    </section>
  );
}
