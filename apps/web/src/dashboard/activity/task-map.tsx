import type { BagStatus } from '@tabgrid/core';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { formatCount } from '../../design/numbers.ts';
import { useView } from '../api/views.ts';
import { onSubmit } from '../layout/on-submit.ts';
import { Panel, Pending } from '../layout/panel.tsx';
import type { MapCell } from './map-cells.ts';
import { MapGrid } from './map-grid.tsx';

/** As many tasks as the map shows one by one. */
const LEAST_ZOOM = 1024;

export function TaskMap({ bag }: { bag: BagStatus }): ReactNode {
  const [, navigate] = useLocation();
  const [zooms, setZooms] = useState<{ from: number; to: number }[]>([]);
  const { data: map, error } = useView(bag, 'getTaskMap', zooms.at(-1) ?? {}, 1_000);

  function open({ from, to }: MapCell): void {
    const start = from - (from % LEAST_ZOOM);
    if (map?.tasksPerCell === 1) navigate(`/bags/${bag.id}/tasks/${from}`);
    else setZooms([...zooms, { from: start, to: Math.max(to, start + LEAST_ZOOM) }]);
  }
  const openByNumber = onSubmit(({ index }) => navigate(`/bags/${bag.id}/tasks/${Number(index)}`));

  const actions = (
    <>
      {zooms.length > 0 && (
        <button type="button" className="button small" onClick={() => setZooms(zooms.slice(0, -1))}>
          Zoom out
        </button>
      )}
      <form className="row field small" onSubmit={openByNumber}>
        <input
          type="number"
          name="index"
          className="task-number"
          aria-label="Task number"
          placeholder="Task no."
          min={0}
          max={bag.tasks.total - 1}
          required
        />
        <button type="submit" className="button small">
          Open
        </button>
      </form>
    </>
  );
  const note = map && zooms.length > 0 && `${formatCount(map.from)} to ${formatCount(map.to - 1)}`;
  return (
    <Panel title="Task map" note={note} actions={actions}>
      {map ? (
        <MapGrid
          bag={bag}
          map={map}
          onOpen={open}
          hint={
            map.tasksPerCell === 1
              ? 'Each square is a task. Choose one for its story.'
              : `Each square is ${formatCount(map.tasksPerCell)} tasks. Choose one to zoom in.`
          }
        />
      ) : (
        <Pending error={error} />
      )}
    </Panel>
  );
}
