import type { BagStatus, GraphBox, TaskState, WorkflowGraph } from '@tabgrid/core';
import { pairs, sum } from 'd3-array';
import { type ReactNode, useMemo } from 'react';
import { Link } from 'wouter';
import { formatCount } from '../../design/numbers.ts';
import { layOut, type Point } from './layout.ts';

const SIZES = { task: { width: 168, height: 28 }, stage: { width: 140, height: 140 } };
type Shown = TaskState | 'not run';
const STATES: Shown[] = ['done', 'running', 'waiting', 'blocked', 'failed', 'not run'];

/** From the side of one box to the side of the next, level at every bend. */
function curve(from: Point, points: Point[], to: Point, width: number): string {
  const start = { x: from.x + width / 2, y: from.y };
  // dagre bends an edge in every gap between stages. Only those beside boxes need keeping.
  const beside = points.slice(1, -1).filter((_, at) => at % 2 === 1);
  const passes = beside.flatMap(({ x, y }) =>
    [-1, 1].map((side) => ({ x: x + (side * width) / 2, y })),
  );
  const curves = pairs([start, ...passes, { x: to.x - width / 2, y: to.y }], (a, b) => {
    const middle = (a.x + b.x) / 2;
    return `C${middle},${a.y} ${middle},${b.y} ${b.x},${b.y}`;
  });
  return `M${start.x},${start.y}${curves.join('')}`;
}

export function Drawing({
  bag,
  graph: { by, boxes },
}: {
  bag: BagStatus;
  graph: WorkflowGraph;
}): ReactNode {
  const size = SIZES[by];
  // States change every second, and the shape never.
  const shape = JSON.stringify(boxes.map(({ after }) => after));
  const { width, height, centres, edges } = useMemo(
    () => layOut(JSON.parse(shape), size),
    [shape, size],
  );
  const xs = centres.filter((_, at) => boxes[at]?.critical).map(({ x }) => x);
  const isCritical = (from: number, to: number): boolean =>
    Boolean(boxes[from]?.critical && boxes[to]?.critical) &&
    !xs.some((x) => x > (centres[from] as Point).x && x < (centres[to] as Point).x);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <section className="graph" aria-label="Graph" tabIndex={0}>
      <div style={{ width, height }}>
        <svg width={width} height={height} aria-hidden="true">
          {edges.map(({ from, to, points }) => (
            <path
              key={`${from} ${to}`}
              d={curve(centres[from] as Point, points, centres[to] as Point, size.width)}
              data-critical={isCritical(from, to) || undefined}
            />
          ))}
        </svg>
        {boxes.map((stored, at) => {
          const box = bag.state === 'cancelled' ? asCancelled(stored) : stored;
          const { x, y } = centres[at] as Point;
          const style = { ...size, left: x - size.width / 2, top: y - size.height / 2 };
          return (
            <div key={box.index ?? box.label} style={style}>
              {by === 'task' ? <TaskBox bagId={bag.id} box={box} /> : <StageBox box={box} />}
            </div>
          );
        })}
      </div>
    </section>
  );
}

/** The unfinished tasks of a cancelled bag are shown as those are that a failure kept from running. */
function asCancelled(box: GraphBox): GraphBox {
  const { waiting, blocked, failed } = box.states;
  const states = { ...box.states, waiting: 0, blocked: 0, failed: failed + waiting + blocked };
  return { ...box, states, keptBack: box.keptBack + waiting + blocked };
}

/** A task that failed by itself stands apart from those that it kept from running. */
function countsOf({ states, keptBack }: GraphBox): Record<Shown, number> {
  return { ...states, failed: states.failed - keptBack, 'not run': keptBack };
}

function statesOf(box: GraphBox): Shown[] {
  return STATES.filter((state) => countsOf(box)[state] > 0);
}

function TaskBox({ bagId, box }: { bagId: number; box: GraphBox }): ReactNode {
  const [state] = statesOf(box);
  return (
    <Link
      href={`/bags/${bagId}/tasks/${box.index}`}
      className="graph-box spread"
      title={box.label}
      data-state={state}
      data-critical={box.critical || undefined}
    >
      <strong>{box.label}</strong> <small>{state}</small>
    </Link>
  );
}

function StageBox({ box }: { box: GraphBox }): ReactNode {
  const present = statesOf(box);
  const state = (['running', 'failed', 'waiting', 'blocked', 'not run'] as const).find((each) =>
    present.includes(each),
  );
  return (
    <div className="graph-box stage" data-state={state ?? 'done'}>
      <strong>{box.label}</strong>
      <progress
        value={box.states.done}
        max={sum(Object.values(box.states))}
        aria-label={box.label}
      />
      {present.map((each) => (
        <small key={each}>
          {formatCount(countsOf(box)[each])} {each}
        </small>
      ))}
    </div>
  );
}
