import type { ReactNode } from 'react';

type Props = { title: string; note?: ReactNode; actions?: ReactNode; children: ReactNode };

/** A card that is a named region of its page. */
export function Panel({ title, note, actions, children }: Props): ReactNode {
  return (
    <section className="card stack panel" aria-label={title}>
      <div className="spread">
        <div className="row">
          <h2>{title}</h2>
          {note && <span className="soft">{note}</span>}
        </div>
        {actions && <div className="row">{actions}</div>}
      </div>
      {children}
    </section>
  );
}

/** Stands in for a panel's data. Of a lost connection, the page as a whole gives the alert. */
export function Pending({ error }: { error: Error | null }): ReactNode {
  return <p className="soft">{error?.message ?? 'Loading…'}</p>;
}
