import type { Scenario, Simulation } from '@tabgrid/simulator';
import { max } from 'd3-array';
import { type ReactNode, useDeferredValue, useState } from 'react';
import { formatCount } from '../../../design/numbers.ts';
import { coresOf, MAX_CHARTED_TASKS, MAX_LANES } from '../experiment.ts';
import { Gantt } from './gantt.tsx';
import { Legend } from './outcomes.tsx';

const MAX_DOUBLINGS = 8;

type Props = { scenario: Scenario; simulations: Simulation[] };

export function Timelines({ scenario, simulations }: Props): ReactNode {
  const [view, setView] = useState({ doublings: 0, position: 1 });
  const { doublings, position } = useDeferredValue(view);
  if (scenario.tasks.count > MAX_CHARTED_TASKS) {
    return (
      <p className="soft">
        Gantt charts are drawn for up to {formatCount(MAX_CHARTED_TASKS)} tasks.
      </p>
    );
  }

  const cores = coresOf(scenario);
  const ends = simulations.map(({ spans = [] }) => max(spans, ({ end }) => end) ?? 0);
  const whole = Math.max(...ends);
  const shown = whole / 2 ** doublings;
  const from = position * (whole - shown);

  return (
    <section className="card stack">
      <div className="spread">
        <h2>What each core did</h2>
        <p className="soft">
          The first seed · one lane for each core
          {cores > MAX_LANES && `, the first ${MAX_LANES} of ${formatCount(cores)}`}
        </p>
      </div>
      <div className="spread timeline-controls">
        <Legend />
        <div className="zoom">
          <label>
            Zoom
            <input
              type="range"
              max={MAX_DOUBLINGS}
              step={0.5}
              value={view.doublings}
              onChange={({ target }) => setView({ ...view, doublings: target.valueAsNumber })}
            />
          </label>
          <label>
            Pan
            <input
              type="range"
              max={1}
              step={2 ** -(Math.ceil(view.doublings) + 4)}
              disabled={view.doublings === 0}
              value={view.position}
              onChange={({ target }) => setView({ ...view, position: target.valueAsNumber })}
            />
          </label>
        </div>
      </div>
      {simulations.map((simulation, i) => (
        <Gantt
          key={simulation.policy}
          simulation={simulation}
          end={ends[i] ?? 0}
          lanes={Math.min(cores, MAX_LANES)}
          from={from}
          to={doublings === 0 || position === 1 ? whole : from + shown}
        />
      ))}
    </section>
  );
}
