import type { ReactNode } from 'react';

/** A table that scrolls sideways where the screen is too narrow for it. */
export function Table({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div className="table">
      <table aria-label={label}>{children}</table>
    </div>
  );
}
