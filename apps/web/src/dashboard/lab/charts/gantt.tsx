import * as Plot from '@observablehq/plot';
import type { Simulation, Span } from '@tabgrid/simulator';
import { group } from 'd3-array';
import prettyMs from 'pretty-ms';
import { type ReactNode, useCallback, useState } from 'react';
import { Chart } from '../../charts/chart.tsx';
import { formatDuration } from '../../layout/time.tsx';
import { OUTCOMES, shapeOf } from './outcomes.tsx';
import { unitFor } from './time-unit.ts';

const SVG = 'http://www.w3.org/2000/svg';
const MARGINS = { marginTop: 4, marginBottom: 24, marginLeft: 30, marginRight: 22 };

type Props = {
  simulation: Simulation;
  /** When this run's last span ends. */
  end: number;
  /** The same in every chart: the lanes, and the seconds in view. */
  lanes: number;
  from: number;
  to: number;
};

/** One path for each outcome: an element for each span would bring the page to a halt. */
function spanMark(spans: Span[], unit: number, [from, to]: [number, number]): Plot.RenderFunction {
  return (_index, { x, y }) => {
    const mark = document.createElementNS(SVG, 'g');
    const laneHeight = y?.(1) - y?.(0);
    const height = laneHeight - (laneHeight >= 4 ? 1.5 : 0);
    for (const [outcome, alike] of group(spans, (span) => span.outcome)) {
      const shapes = alike.map(({ lane, start, end }) => {
        const [x0, x1] = [x?.(Math.max(start, from) / unit), x?.(Math.min(end, to) / unit)];
        return shapeOf(outcome, [x0, x1 - (x1 - x0 > 3 ? 1 : 0)], [y?.(lane + 0.5), height]);
      });
      const path = mark.appendChild(document.createElementNS(SVG, 'path'));
      path.setAttribute('d', shapes.join(''));
      path.dataset.outcome = outcome;
    }
    return mark;
  };
}

function describe({ task, lane, start, end, resumed, outcome }: Span): string {
  const took = formatDuration(1000 * (end - start)) + (resumed ? ' from a checkpoint' : '');
  return `Task ${task} on core ${lane + 1} · ${took} · ${OUTCOMES[outcome].toLowerCase()}`;
}

export function Gantt({ simulation, end, lanes, from, to }: Props): ReactNode {
  const [pointed, setPointed] = useState<Span>();
  const { policy } = simulation;

  const draw = useCallback(
    (width: number) => {
      const spans = (simulation.spans ?? []).filter((span) => span.end > from && span.start < to);
      const unit = unitFor(to - from);
      const plot = Plot.plot({
        ...MARGINS,
        width,
        height: 28 + lanes * Math.max(2, Math.min(20, Math.round(200 / lanes))),
        ariaLabel: `Gantt chart of ${simulation.policy}`,
        x: {
          domain: [from / unit.seconds, to / unit.seconds],
          ticks: width / 100,
          tickFormat: (time) => (time ? prettyMs(Math.round(1000 * time * unit.seconds)) : '0'),
          grid: true,
        },
        y: { domain: [lanes + 0.5, 0.5], ticks: [...new Set([1, lanes])], tickFormat: 'd' },
        marks: [
          spanMark(spans, unit.seconds, [from, to]),
          Plot.ruleX(end >= from && end <= to ? [end / unit.seconds] : [], {
            stroke: 'var(--ink)',
          }),
        ],
      });
      plot.addEventListener('pointermove', (event) => {
        const { clientX, clientY } = event as PointerEvent;
        const { left, top } = plot.getBoundingClientRect();
        const time = plot.scale('x')?.invert?.(clientX - left) * unit.seconds;
        const lane = Math.round(plot.scale('y')?.invert?.(clientY - top)) - 1;
        setPointed(spans.find((at) => at.lane === lane && at.start <= time && time <= at.end));
      });
      return plot;
    },
    [simulation, end, lanes, from, to],
  );

  return (
    <figure className="gantt">
      <figcaption>
        <h3>{policy}</h3>
        <span className="soft">
          {pointed ? describe(pointed) : `done after ${formatDuration(1000 * end)}`}
        </span>
      </figcaption>
      <div onPointerLeave={() => setPointed(undefined)}>
        <Chart draw={draw} />
      </div>
    </figure>
  );
}
