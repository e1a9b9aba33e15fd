import { type ReactNode, useEffect } from 'react';

type Props = { title: string; above?: ReactNode; badge?: ReactNode; children?: ReactNode };

/** Names the page, on screen and on its tab. `children` are the page's actions. */
export function PageHeading({ title, above, badge, children }: Props): ReactNode {
  useEffect(() => {
    document.title = `${title} · Tabgrid`;
  }, [title]);

  return (
    <div className="page-heading">
      {above && <p className="soft">{above}</p>}
      <div className="spread">
        <div className="row">
          <h1>{title}</h1>
          {badge}
        </div>
        {children}
      </div>
    </div>
  );
}
