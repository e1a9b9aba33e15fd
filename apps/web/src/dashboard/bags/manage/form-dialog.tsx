import type { BagStatus } from '@tabgrid/core';
import { type ReactNode, useId, useRef } from 'react';
import { Notice } from '../../../design/notice.tsx';
import { useSoleMutation } from '../../api/use-sole-mutation.ts';
import { Dialog } from '../../layout/dialog.tsx';

export type DialogProps = {
  bag: BagStatus;
  /** Is given sentences to show once the dialog has closed. */
  onSaid: (sentences: string[]) => void;
  onClose: () => void;
};

type Props = {
  title: string;
  /** The button that does it. */
  action: string;
  danger?: boolean;
  /** The action cannot be taken yet. */
  isBarred?: boolean;
  /** The dialog closes when this resolves, and shows why if it rejects. */
  onSubmit: () => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
};

export function FormDialog({
  title,
  action,
  danger,
  isBarred,
  onSubmit,
  onClose,
  children,
}: Props): ReactNode {
  const titleId = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const close = (): void => dialog.current?.close();
  const { mutate, isPending, error } = useSoleMutation({ mutationFn: onSubmit, onSuccess: close });

  return (
    <Dialog ref={dialog} titleId={titleId} onClose={onClose}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          mutate();
        }}
      >
        <h2 id={titleId}>{title}</h2>
        {children}
        {error && <Notice tone="bad">{error.message}</Notice>}
        <div className="row">
          <button type="button" className="button" onClick={close}>
            Close
          </button>
          <button
            type="submit"
            className={danger ? 'button danger' : 'button primary'}
            disabled={isBarred || isPending}
          >
            {action}
          </button>
          <span className="soft" role="status">
            {isPending && 'Working…'}
          </span>
        </div>
      </form>
    </Dialog>
  );
}
