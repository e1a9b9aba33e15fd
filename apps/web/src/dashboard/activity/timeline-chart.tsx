import * as Plot from '@observablehq/plot';
import type { AttemptRole, Timeline } from '@tabgrid/core';
import { least, max, min } from 'd3-array';
import { type ReactNode, useCallback, useMemo } from 'react';
import { countOf } from '../../design/numbers.ts';
import { type Drawn, TaskChart } from '../charts/task-chart.tsx';
import { timeAxis } from '../charts/time-axis.ts';
import { formatDuration } from '../layout/time.tsx';
import { ROLES } from '../tasks/roles.ts';
import { type Bar, type Lanes, lanesOf, type Span } from './lanes.ts';

const OUTCOMES = {
  Result: 'var(--accent-fill)',
  Running: 'var(--busy-fill)',
  'Left or not needed': 'var(--line-strong)',
  'Error or wrong': 'var(--danger)',
};
const REACH_PX = 4;

function outcomeOf({ state, verdict }: Span): keyof typeof OUTCOMES {
  if (state === 'error' || verdict === 'wrong' || verdict === 'outvoted') return 'Error or wrong';
  if (state === 'leased') return 'Running';
  return state === 'finished' ? 'Result' : 'Left or not needed';
}

function describe(bar: Bar): string {
  const ending = { lost: 'host left', released: 'given back', cancelled: 'not needed' };
  return [
    `Task ${bar.index} on host ${bar.hostId}`,
    ROLES[bar.role].toLowerCase(),
    ...(bar.handedBy ? [`handed over by host ${bar.handedBy.hostId}`] : []),
    formatDuration(bar.end - bar.start),
    ending[bar.state as keyof typeof ending] ?? outcomeOf(bar).toLowerCase(),
  ].join(' · ');
}

/** An arrow from where each checkpoint was left, if that is in view, to where it was taken up. */
function handOvers({ bars, hosts }: Lanes, from: number) {
  return bars.flatMap(({ handedBy, index, start, lane }) => {
    if (!handedBy) return [];
    const giver = bars.find((bar) => bar.index === index && bar.hostId === handedBy.hostId);
    const fromLane = giver?.lane ?? hosts.find(({ id }) => id === handedBy.hostId)?.top ?? lane;
    return { x1: Math.max(from, handedBy.at), y1: fromLane + 0.5, x2: start, y2: lane + 0.5 };
  });
}

function drawLanes(lanes: Lanes, label: string, width: number): Drawn {
  const { bars, hosts } = lanes;
  const count = hosts.at(-1)?.bottom ?? 1;
  const lanePx = Math.max(13, Math.min(24, 240 / count));
  const from = min(bars, (bar) => bar.start) ?? 0;
  const to = Math.max(from + 1000, max(bars, (bar) => bar.end) ?? 0);
  const colour = (bar: Bar): string => OUTCOMES[outcomeOf(bar)];
  const rects = (roles: AttemptRole[], look: Plot.RectOptions, inset = 2) =>
    Plot.rect(
      bars.filter(({ role }) => roles.includes(role)),
      {
        x1: 'start',
        // However short, it takes two pixels.
        x2: ({ start, end }) => Math.max(end, start + (3 * (to - from)) / width),
        y1: 'lane',
        y2: ({ lane }) => lane + 1,
        insetTop: inset,
        insetBottom: inset,
        insetRight: 1,
        ...look,
      },
    );
  const plot = Plot.plot({
    width,
    height: 28 + count * lanePx,
    marginTop: 4,
    marginBottom: 24,
    marginLeft: 34 + 8 * String(hosts.at(-1)?.id).length,
    ariaLabel: label,
    x: { ...timeAxis(from, to, width), grid: true },
    y: { domain: [count, 0] },
    color: { type: 'identity' },
    marks: [
      Plot.axisY(hosts, {
        y: ({ top, bottom }) => (top + bottom) / 2,
        text: ({ id }) => `Host ${id}`,
        tickSize: 0,
        label: null,
      }),
      Plot.ruleY([0, ...hosts.map(({ bottom }) => bottom)], { stroke: 'var(--line)' }),
      rects(['first', 'again'], { fill: colour }),
      rects(['check'], { fill: colour, fillOpacity: 0.25, stroke: colour }, 2.5),
      rects(['copy'], { fill: colour }, 0.36 * lanePx),
      Plot.arrow(handOvers(lanes, from), {
        x1: 'x1',
        y1: 'y1',
        x2: 'x2',
        y2: 'y2',
        stroke: 'var(--ink)',
        strokeWidth: 1.25,
      }),
    ],
  });
  const [x, y] = [plot.scale('x'), plot.scale('y')];
  const find: Drawn['find'] = (left, top) => {
    const lane = Math.floor(y?.invert?.(top));
    const gap = (bar: Bar): number =>
      Math.max(x?.apply(bar.start) - left, left - x?.apply(bar.end));
    const bar = least(
      bars.filter((each) => each.lane === lane),
      gap,
    );
    return bar && gap(bar) < REACH_PX ? { index: bar.index, text: describe(bar) } : undefined;
  };
  return { plot, find };
}

function Key({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <span>
      <svg width="20" height="12" aria-hidden="true">
        {children}
      </svg>
      {name}
    </span>
  );
}

export function TimelineChart(props: { bagId: number; timeline: Timeline }): ReactNode {
  const lanes = useMemo(() => lanesOf(props.timeline), [props.timeline]);
  const { bars, hosts, omittedHosts } = lanes;
  const copies = bars.filter(({ role }) => role === 'copy').length;
  const summary = [
    `${countOf(bars.length, 'attempt')} on ${countOf(hosts.length, 'host')}`,
    countOf(bars.filter(({ role }) => role === 'check').length, 'check'),
    `${copies} ${copies === 1 ? 'copy' : 'copies'}`,
    countOf(bars.filter(({ handedBy }) => handedBy).length, 'hand-over'),
    ...(omittedHosts > 0 ? [`${countOf(omittedHosts, 'more host')} not shown`] : []),
  ].join(' · ');
  const draw = useCallback((width: number) => drawLanes(lanes, summary, width), [lanes, summary]);
  const ink = 'var(--ink-soft)';
  return (
    <>
      <div className="legend">
        {Object.entries(OUTCOMES).map(([name, fill]) => (
          <Key key={name} name={name}>
            <path d="M0,0h20v12h-20z" fill={fill} />
          </Key>
        ))}
        <Key name={ROLES.check}>
          <path d="M.5,.5h19v11h-19z" fill={ink} fillOpacity={0.25} stroke={ink} />
        </Key>
        <Key name={ROLES.copy}>
          <path d="M0,4h20v4h-20z" fill={ink} />
        </Key>
        <Key name="Hand-over">
          <path d="M0,6h19m-5,-4l5,4l-5,4" fill="none" stroke="var(--ink)" />
        </Key>
      </div>
      <TaskChart bagId={props.bagId} draw={draw}>
        {summary}
      </TaskChart>
    </>
  );
}
