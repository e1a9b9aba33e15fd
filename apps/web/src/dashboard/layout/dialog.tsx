import { type ReactNode, type RefObject, useLayoutEffect } from 'react';
import './dialog.css';

type Props = {
  ref: RefObject<HTMLDialogElement | null>;
  /** The id of its heading. */
  titleId: string;
  onClose: () => void;
  children: ReactNode;
};

/** A modal card, open for as long as it is shown. */
export function Dialog({ ref, titleId, onClose, children }: Props): ReactNode {
  // A modal dialog that is hidden for a sign-in would leave the whole page inert.
  useLayoutEffect(() => {
    const element = ref.current;
    element?.showModal();
    return () => element?.close();
  }, [ref]);

  return (
    <dialog
      ref={ref}
      className="card dialog"
      aria-labelledby={titleId}
      onClose={({ currentTarget }) => !currentTarget.open && onClose()}
    >
      {children}
    </dialog>
  );
}
