import type { Scenario } from '@tabgrid/simulator';
import { type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import { formatCount } from '../../../design/numbers.ts';
import { MAX_CHARTED_TASKS, MAX_LANES, type Trial } from '../experiment.ts';
import { pausesOf } from '../pauses.ts';
import { sizeOf } from '../read-scenario.ts';
import { Gantt } from './gantt.tsx';
import { Legend } from './outcomes.tsx';

const MAX_DOUBLINGS = 8;

type Props = { scenario: Scenario; trials: Trial[] };

export function Timelines({ scenario, trials }: Props): ReactNode {
  const [view, setView] = useState({ doublings: 0, position: 1 });
  const { doublings, position } = useDeferredValue(view);
  const pauses = useMemo(() => pausesOf(scenario), [scenario]);
  if (scenario.tasks.count > MAX_CHARTED_TASKS) {
    return (
      <p className="soft">
        Gantt charts are drawn for up to {formatCount(MAX_CHARTED_TASKS)} tasks.
      </p>
    );
  }

  const { cores } = sizeOf(scenario);
  const whole = Math.max(...trials.map(({ end }) => end));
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
        <Legend shown={new Set(trials.flatMap(({ work }) => Object.keys(work)))} />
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
      {trials.map((trial) => (
        <Gantt
          key={trial.policy}
          trial={trial}
          pauses={pauses}
          deadline={scenario.deadlineSeconds}
          lanes={Math.min(cores, MAX_LANES)}
          from={from}
          to={doublings === 0 || position === 1 ? whole : from + shown}
        />
      ))}
      <p className="soft">
        A bar's length is time. Waste counts work, so a slow core's bar adds less to it than a fast
        core's.
        {pauses.length > 0 && ' A shaded band is a pause.'}
        {(scenario.deadlineSeconds ?? Number.POSITIVE_INFINITY) <= whole &&
          ' The dashed line is the deadline.'}
      </p>
    </section>
  );
}
