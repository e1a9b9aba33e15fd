// Each outcome has its own shape or texture, so that none is told by its colour alone.
import type { Span } from '@tabgrid/simulator';
import type { ReactNode } from 'react';

export const OUTCOMES: Record<Span['outcome'], string> = {
  result: 'Result',
  'handed-over': 'Handed over',
  wrong: 'Wrong result, accepted',
  check: 'Check or rerun',
  cancelled: 'Cancelled copy',
  left: 'Lost work',
  error: 'Error',
  refuted: 'Wrong result, caught',
  rival: 'Another bag',
};

/** SVG path data for a span that fills this box. */
export function shapeOf(
  outcome: Span['outcome'],
  [x0, x1]: [number, number],
  [top, height]: [number, number],
): string {
  if (outcome === 'cancelled') return `M${x0},${top + 0.3 * height}H${x1}v${0.4 * height}H${x0}z`;
  if (outcome !== 'left') return `M${x0},${top}H${x1}v${height}H${x0}z`;
  const neck = Math.max(x0, x1 - Math.max(6, height));
  return `M${x0},${top}H${neck}L${x1},${top + height / 2}L${neck},${top + height}H${x0}z`;
}

/** It also holds the textures that the charts refer to. */
export function Legend(): ReactNode {
  return (
    <div className="legend">
      <svg className="textures" aria-hidden="true">
        <pattern id="stripes" width="4" height="4" patternUnits="userSpaceOnUse">
          <rect width="4" height="4" />
          <path d="M-1,1l2,-2M0,4l4,-4M3,5l2,-2" />
        </pattern>
        <pattern id="checks" width="6" height="6" patternUnits="userSpaceOnUse">
          <rect width="6" height="6" />
          <path d="M0,0h3v6h3v-3h-6z" />
        </pattern>
      </svg>
      {(Object.keys(OUTCOMES) as Span['outcome'][]).map((outcome) => (
        <span key={outcome}>
          <svg width="30" height="12" aria-hidden="true">
            <path data-outcome={outcome} d={shapeOf(outcome, [0, 30], [0, 12])} />
          </svg>
          {OUTCOMES[outcome]}
        </span>
      ))}
    </div>
  );
}
