import type { ReactNode } from 'react';

type Props = {
  label: string;
  /** It has no link or button, so a keyboard can scroll it only if it takes the focus itself. */
  takesFocus?: boolean;
  children: ReactNode;
};

/** A table that scrolls sideways where the screen is too narrow for it. */
export function Table({ label, takesFocus, children }: Props): ReactNode {
  return (
    <div className="table" tabIndex={takesFocus ? 0 : undefined}>
      <table aria-label={label}>{children}</table>
    </div>
  );
}
