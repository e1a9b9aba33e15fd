import type { ReactNode } from 'react';

export function Empty({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="empty stack">
      <h2>{title}</h2>
      <p className="soft">{children}</p>
    </div>
  );
}
