// Each outcome has its own shape or texture, so that none is told by its colour alone.
import { type Outcome, USED, WASTED } from '@tabgrid/simulator';
import type { ReactNode } from 'react';

export const OUTCOMES: Record<Outcome, string> = {
  result: 'Result',
  'handed-over': 'Handed over',
  wrong: 'Accepted wrong result',
  check: 'Check or rerun',
  cancelled: 'Cancelled copy',
  left: 'Lost work',
  error: 'Error',
  refuted: 'Rejected wrong result',
  rival: 'Another bag',
};

const GROUPS: Record<string, readonly Outcome[]> = {
  Used: USED,
  Waste: WASTED,
  Neither: ['rival'],
};

/** The share of its lane's height that a span fills, where that is not all of it. */
const HEIGHTS: Partial<Record<Outcome, number>> = {
  cancelled: 0.4,
  left: 0.7,
  refuted: 0.5,
  rival: 0.15,
};

/** SVG path data for a span that fills this box. */
export function shapeOf(
  outcome: Outcome,
  [x0, x1]: [number, number],
  [top, height]: [number, number],
): string {
  if (outcome === 'handed-over') {
    const neck = Math.max(x0, x1 - height / 2);
    return `M${x0},${top}H${neck}L${x1},${top + height / 2}L${neck},${top + height}H${x0}z`;
  }
  const filled = height * (HEIGHTS[outcome] ?? 1);
  return `M${x0},${top + (height - filled) / 2}H${x1}v${filled}H${x0}z`;
}

/** It also holds the textures that the charts refer to. */
export function Legend({ shown }: { shown: ReadonlySet<string> }): ReactNode {
  const groups = Object.entries(GROUPS)
    .map(([name, outcomes]) => ({ name, outcomes: outcomes.filter((each) => shown.has(each)) }))
    .filter(({ outcomes }) => outcomes.length > 0);
  return (
    <div className="outcomes">
      <svg className="textures" aria-hidden="true">
        <pattern id="stripes" width="4" height="4" patternUnits="userSpaceOnUse">
          <rect width="4" height="4" />
          <path d="M-1,1l2,-2M0,4l4,-4M3,5l2,-2" />
        </pattern>
        <pattern id="checks" width="6" height="6" patternUnits="userSpaceOnUse">
          <rect width="6" height="6" />
          <path d="M0,0h3v6h3v-3h-6z" />
        </pattern>
        <pattern id="uprights" width="3" height="3" patternUnits="userSpaceOnUse">
          <rect width="3" height="3" />
          <path d="M0,0h1v3h-1z" />
        </pattern>
      </svg>
      {groups.map(({ name, outcomes }) => (
        <div key={name} className="legend">
          <strong>{name}</strong>
          {outcomes.map((outcome) => (
            <span key={outcome}>
              <svg width="24" height="12" aria-hidden="true">
                <path data-outcome={outcome} d={shapeOf(outcome, [0, 24], [0, 12])} />
              </svg>
              {OUTCOMES[outcome]}
            </span>
          ))}
        </div>
      ))}
    </div>
  );
}
