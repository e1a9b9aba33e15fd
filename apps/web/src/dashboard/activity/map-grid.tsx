import type { BagStatus, TaskMap } from '@tabgrid/core';
import { type KeyboardEvent, type MouseEvent, type ReactNode, useMemo, useState } from 'react';
import { useWidth } from '../charts/use-width.ts';
import { cellAt, describeCell, type MapCell, type MapState, sharesOf } from './map-cells.ts';

const HEIGHT = 190;
const CELL = { least: 9, most: 30 };

/** One path for each state: an element for each cell would be slow to keep live. */
function pathsOf(map: TaskMap, columns: number, size: number): [string, string][] {
  const paths: Record<MapState, string> = { waiting: '', done: '', running: '', failed: '' };
  const side = size - (size < 14 ? 1.5 : 2.5);
  for (const at of map.done.keys()) {
    let top = Math.floor(at / columns) * size;
    for (const [state, share] of sharesOf(cellAt(map, at))) {
      paths[state] += `M${(at % columns) * size},${top}h${side}v${share * side}h${-side}z`;
      top += share * side;
    }
  }
  return Object.entries(paths);
}

type Props = { bag: BagStatus; map: TaskMap; hint: string; onOpen: (cell: MapCell) => void };

export function MapGrid({ bag, map, hint, onOpen }: Props): ReactNode {
  const [frame, width] = useWidth();
  const [chosen, setChosen] = useState<number>();
  const count = map.done.length;
  const fitting = Math.min(CELL.most, Math.max(CELL.least, Math.sqrt((width * HEIGHT) / count)));
  const columns = Math.max(1, Math.round(width / fitting));
  const size = width / columns;
  const paths = useMemo(() => pathsOf(map, columns, size), [map, columns, size]);
  const at = chosen !== undefined && chosen < count ? chosen : undefined;

  function under({ clientX, clientY, currentTarget }: MouseEvent): number {
    const { left, top } = currentTarget.getBoundingClientRect();
    const column = Math.min(columns - 1, Math.max(0, Math.floor((clientX - left) / size)));
    return column + columns * Math.max(0, Math.floor((clientY - top) / size));
  }
  function open(cell: number | undefined): void {
    if (cell !== undefined && cell < count) onOpen(cellAt(map, cell));
  }
  function press(event: KeyboardEvent): void {
    const moves = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns };
    const move = { ...moves, Home: -count, End: count }[event.key];
    if (event.key === 'Enter') open(at ?? 0);
    if (move === undefined) return;
    event.preventDefault();
    setChosen(Math.min(count - 1, Math.max(0, (at ?? 0) + move)));
  }

  return (
    <>
      <div
        ref={frame}
        className="task-map"
        role="slider"
        tabIndex={0}
        aria-label="Place on the map. Enter opens it"
        aria-valuemin={0}
        aria-valuemax={count - 1}
        aria-valuenow={at ?? 0}
        aria-valuetext={describeCell(cellAt(map, at ?? 0), bag)}
        onFocus={() => setChosen(at ?? 0)}
        onBlur={() => setChosen(undefined)}
        onKeyDown={press}
        onPointerMove={(event) => setChosen(under(event))}
        onPointerLeave={() => setChosen(undefined)}
        onClick={(event) => open(under(event))}
      >
        <svg width="100%" height={Math.ceil(count / columns) * size} aria-hidden="true">
          {paths.map(([state, d]) => (
            <path key={state} data-state={state} d={d} />
          ))}
          {at !== undefined && (
            <rect
              x={(at % columns) * size - 1}
              y={Math.floor(at / columns) * size - 1}
              width={size}
              height={size}
            />
          )}
        </svg>
      </div>
      <p className="soft readout">{at === undefined ? hint : describeCell(cellAt(map, at), bag)}</p>
    </>
  );
}
