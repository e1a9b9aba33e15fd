import * as Plot from '@observablehq/plot';
import { type Span, USED, WASTED } from '@tabgrid/simulator';
import { group, sum } from 'd3-array';
import prettyMs from 'pretty-ms';
import { type ReactNode, useCallback, useState } from 'react';
import { Chart } from '../../charts/chart.tsx';
import type { Trial } from '../experiment.ts';
import { formatSeconds, formatShare } from '../format.ts';
import { OUTCOMES, shapeOf } from './outcomes.tsx';
import { unitFor } from './time-unit.ts';

const SVG = 'http://www.w3.org/2000/svg';
const MARGINS = { marginTop: 4, marginBottom: 24, marginLeft: 30, marginRight: 22 };

type Props = {
  trial: Trial;
  pauses: [number, number][];
  deadline?: number;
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
  const took = formatSeconds(end - start) + (resumed ? ' from a checkpoint' : '');
  if (outcome === 'rival') return `Another bag's task on core ${lane + 1} · ${took}`;
  return `Task ${task} on core ${lane + 1} · ${took} · ${OUTCOMES[outcome].toLowerCase()}`;
}

function describeWaste({ work }: Trial): string {
  const whole = sum([...USED, ...WASTED], (outcome) => work[outcome]);
  const total = formatShare(sum(WASTED, (outcome) => work[outcome]) / whole);
  const parts = WASTED.filter((outcome) => work[outcome]).map(
    (outcome) => `${OUTCOMES[outcome].toLowerCase()} ${formatShare((work[outcome] ?? 0) / whole)}`,
  );
  return parts.length > 0 ? `Waste ${total}: ${parts.join(', ')}` : `Waste ${total}`;
}

export function Gantt({ trial, pauses, deadline, lanes, from, to }: Props): ReactNode {
  const [pointed, setPointed] = useState<Span>();
  const { policy, end } = trial;

  const draw = useCallback(
    (width: number) => {
      const spans = (trial.spans ?? []).filter((span) => span.end > from && span.start < to);
      const unit = unitFor(to - from);
      const inView = (time?: number): number[] =>
        time !== undefined && time >= from && time <= to ? [time / unit.seconds] : [];
      const bands = pauses.filter(
        ([since, until]) => until > from && since < Math.min(to, trial.end),
      );
      const plot = Plot.plot({
        ...MARGINS,
        width,
        height: 28 + lanes * Math.max(2, Math.min(20, Math.round(200 / lanes))),
        ariaLabel: `Gantt chart of ${trial.policy}`,
        x: {
          domain: [from / unit.seconds, to / unit.seconds],
          ticks: width / 100,
          tickFormat: (time) => (time ? prettyMs(Math.round(1000 * time * unit.seconds)) : '0'),
          grid: true,
        },
        y: { domain: [lanes + 0.5, 0.5], ticks: [...new Set([1, lanes])], tickFormat: 'd' },
        marks: [
          Plot.rectX(bands, {
            x1: ([since]) => Math.max(since, from) / unit.seconds,
            x2: ([, until]) => Math.min(until, to) / unit.seconds,
            fill: 'var(--sunken)',
          }),
          spanMark(spans, unit.seconds, [from, to]),
          Plot.ruleX(inView(trial.end), { stroke: 'var(--ink)' }),
          Plot.ruleX(inView(deadline), {
            stroke: 'var(--danger)',
            strokeDasharray: '4 3',
            strokeWidth: 2,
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
    [trial, pauses, deadline, lanes, from, to],
  );

  return (
    <figure className="gantt">
      <figcaption>
        <h3>{policy}</h3>
        <span className="soft">
          {pointed ? describe(pointed) : `done after ${formatSeconds(end)}`}
        </span>
      </figcaption>
      <p className="soft">{describeWaste(trial)}</p>
      <div onPointerLeave={() => setPointed(undefined)}>
        <Chart draw={draw} />
      </div>
    </figure>
  );
}
