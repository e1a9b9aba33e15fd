import type { ReactNode } from 'react';
import { Badge } from '../../design/badge.tsx';
import { Notice } from '../../design/notice.tsx';
import { countOf } from '../../design/numbers.ts';
import type { Lending } from '../lending.ts';
import { standingOf, unsentText } from './standing.ts';

export function StatusBadge({ view }: Lending): ReactNode {
  const { label, tone } = standingOf(view);
  return (
    <span role="status">
      <Badge tone={tone}>{label}</Badge>
    </span>
  );
}

export function StatusNotices({ host, view }: Lending): ReactNode {
  const { hint, override } = standingOf(view);
  const unsent = unsentText(view);
  return (
    <>
      {view.problem && <Notice tone="bad">{view.problem}</Notice>}
      {hint && (
        <Notice tone="quiet">
          {hint}{' '}
          {override && (
            <button type="button" className="inline-button" onClick={() => host.change(override)}>
              Compute anyway
            </button>
          )}
        </Notice>
      )}
      {unsent && <Notice tone="quiet">{unsent}</Notice>}
      {view.elsewhere && (
        <Notice tone="quiet">Another tab is doing the work. These controls apply to it.</Notice>
      )}
    </>
  );
}

export function Tally({ view: { finished } }: Lending): ReactNode {
  return (
    <p className="soft">
      <strong>{countOf(finished, 'task')}</strong> finished here
      {finished > 0 && '. Thank you!'}
    </p>
  );
}
