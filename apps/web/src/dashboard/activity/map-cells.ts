import type { BagStatus, TaskMap } from '@tabgrid/core';
import { formatCount } from '../../design/numbers.ts';
import { shownState } from '../layout/state-badge.tsx';

/** From the top of a cell to its bottom. */
const MAP_STATES = ['waiting', 'failed', 'running', 'done'] as const;
export type MapState = (typeof MAP_STATES)[number];

/** One failure among thousands must still be seen. */
const LEAST_SHARE = 0.25;

export interface MapCell extends Record<MapState, number> {
  from: number;
  to: number;
}

export function cellAt(map: TaskMap, at: number): MapCell {
  const from = map.from + at * map.tasksPerCell;
  const to = Math.min(map.to, from + map.tasksPerCell);
  const [done = 0, running = 0, failed = 0] = [map.done[at], map.running[at], map.failed[at]];
  return { from, to, done, running, failed, waiting: to - from - done - running - failed };
}

/** The share of the cell's height that each state takes. */
export function sharesOf(cell: MapCell): [MapState, number][] {
  const present = MAP_STATES.filter((state) => cell[state] > 0);
  const least = (state: MapState): number =>
    state === 'failed' || state === 'running' ? LEAST_SHARE : 0;
  const free = present.reduce((left, state) => left - least(state), 1);
  return present.map((state) => [
    state,
    least(state) + (free * cell[state]) / (cell.to - cell.from),
  ]);
}

export function describeCell(cell: MapCell, bag?: Pick<BagStatus, 'state'>): string {
  const present = MAP_STATES.filter((state) => cell[state] > 0).reverse();
  const names = present.map((state) => shownState(state, bag));
  if (cell.to - cell.from === 1) return `Task ${cell.from}: ${names[0]}`;
  const counts = present.map((state, at) => `${formatCount(cell[state])} ${names[at]}`);
  return `Tasks ${formatCount(cell.from)} to ${formatCount(cell.to - 1)}: ${counts.join(', ')}`;
}
