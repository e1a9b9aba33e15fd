import { group, mean, sort } from 'd3-array';
import { memo, type ReactNode } from 'react';
import { Notice } from '../../design/notice.tsx';
import { countOf } from '../../design/numbers.ts';
import { formatDuration } from '../layout/time.tsx';
import { Scatter } from './charts/scatter.tsx';
import { Timelines } from './charts/timelines.tsx';
import type { Experiment } from './experiment.ts';
import { FiguresTable } from './figures-table.tsx';

/** Memoised, so that typing in the form above does not draw the charts again. */
export const Findings = memo(({ experiment }: { experiment: Experiment }): ReactNode => {
  const { scenario, settings, failures } = experiment;
  const ranked = sort(experiment.simulations, ({ makespan }) => makespan);
  const bound = mean(ranked, ({ lowerBound }) => lowerBound) ?? 0;
  const { measured } = scenario;

  return (
    <>
      {[...group(failures, ({ message }) => message)].map(([message, failed]) => (
        <Notice key={message} tone="bad">
          {failed.map(({ policy }) => policy).join(', ')}: {message}
        </Notice>
      ))}
      {ranked.length > 0 && (
        <>
          <section className="card stack">
            <div className="spread">
              <h2>{scenario.name ?? 'Figures'}</h2>
              <p className="soft">
                Means of {countOf(settings.seeds, 'seed')} · verification {settings.verify} ·
                hand-over {settings.handover ? 'on' : 'off'}
              </p>
            </div>
            {measured?.makespan !== undefined && (
              <Notice tone="busy">
                The real run took {formatDuration(1000 * measured.makespan)} under {measured.policy}
                , with verification {measured.verify}.
              </Notice>
            )}
            <FiguresTable simulations={ranked} />
            <p className="soft">
              The makespan is the time until the last result. The lower bound,{' '}
              {formatDuration(1000 * bound)}, is when the hosts had offered as much work as the bag
              holds. Waste is the share of computing that went into copies, checks and lost work.
            </p>
          </section>
          <section className="card stack">
            <div className="spread">
              <h2>Makespan against waste</h2>
              <p className="soft">Lower and further left is better</p>
            </div>
            <Scatter simulations={ranked} bound={bound} real={measured?.makespan} />
          </section>
          <Timelines scenario={scenario} simulations={ranked} />
        </>
      )}
    </>
  );
});
