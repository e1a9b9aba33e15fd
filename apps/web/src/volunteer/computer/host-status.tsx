import type { Equipment } from '@tabgrid/core';
import { type ReactNode, useEffect, useRef } from 'react';
import { Badge } from '../../design/badge.tsx';
import { Notice } from '../../design/notice.tsx';
import { countOf } from '../../design/numbers.ts';
import { maxMemoryMib } from '../../host/equipment.ts';
import type { Lending } from '../lending.ts';
import { keptAwayText } from './kept-away.ts';
import { standingOf, unsentText } from './standing.ts';

export function StatusBadge({ view }: Lending): ReactNode {
  const { label, tone } = standingOf(view);
  return (
    <span role="status">
      <Badge tone={tone}>{label}</Badge>
    </span>
  );
}

type HindranceProps = Lending & { needs?: readonly Equipment[] };

/** Why a host that has been started does not compute. It goes right below the switches. */
export function Hindrances({ host, view, needs = [] }: HindranceProps): ReactNode {
  const { hint, hindered, override } = standingOf(view);
  const keptAway = view.status === 'waiting' && keptAwayText(needs, view, maxMemoryMib());
  const box = useRef<HTMLDivElement>(null);
  const { running } = view.settings;
  useEffect(() => {
    // On a phone, Start may have been pressed at the very bottom of the screen.
    if (running && navigator.userActivation?.isActive)
      box.current?.scrollIntoView({ block: 'nearest' });
  }, [running]);

  if (!view.problem && !hindered && !keptAway) return null;
  return (
    <div ref={box} className="stack hindrances">
      {view.problem && <Notice tone="bad">{view.problem}</Notice>}
      {keptAway && <Notice tone="busy">{keptAway}</Notice>}
      {hindered && (
        <Notice tone="quiet">
          {hint}{' '}
          {override && (
            <button type="button" className="inline-button" onClick={() => host.change(override)}>
              Compute anyway
            </button>
          )}
        </Notice>
      )}
    </div>
  );
}

/** These come and go with the tasks, so they go below the controls, which they would otherwise move. */
export function StatusNotices({ view }: Lending): ReactNode {
  const { hint, hindered } = standingOf(view);
  const unsent = unsentText(view);
  return (
    <>
      {hint && !hindered && <Notice tone="quiet">{hint}</Notice>}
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
