import { formatMoney } from '@tabgrid/core';
import type { Scenario } from '@tabgrid/simulator';
import { mean, sort } from 'd3-array';
import type { ReactNode } from 'react';
import { Bars } from './charts/bars.tsx';
import { Scatter } from './charts/scatter.tsx';
import { Timelines } from './charts/timelines.tsx';
import type { Trial } from './experiment.ts';
import { FiguresTable, formatLateness, hasPrices } from './figures-table.tsx';
import { formatSeconds } from './format.ts';
import { RealRun } from './real-run.tsx';

type Props = { heading: ReactNode; scenario: Scenario; trials: Trial[] };

export function BagFindings({ heading, scenario, trials }: Props): ReactNode {
  const ranked = sort(trials, ({ makespan }) => makespan);
  const bound = mean(ranked, ({ lowerBound }) => lowerBound) ?? 0;
  const { measured, deadlineSeconds, rivals, pauses, changes, budget } = scenario;
  const isHeldBack = rivals.length > 0 || [pauses, changes, budget].some((it) => it !== undefined);
  const bars = [
    hasPrices(scenario) && {
      title: 'Cost',
      rows: ranked.map(({ policy, cost }) => ({
        name: policy,
        value: cost,
        text: formatMoney(cost),
      })),
    },
    deadlineSeconds !== undefined && {
      fill: 'var(--danger)',
      title: `Time past the deadline of ${formatSeconds(deadlineSeconds)}`,
      rows: ranked.map((trial) => ({
        name: trial.policy,
        value: trial.lateSeconds ?? 0,
        text: formatLateness(trial),
      })),
    },
  ].filter((chart) => chart !== false);

  return (
    <>
      <section className="card stack lab-figures">
        {heading}
        <RealRun scenario={scenario} simulations={ranked} />
        <FiguresTable scenario={scenario} ranked={ranked} />
        <p className="soft">
          The makespan is the time until the last result, and Behind is the time after the fastest
          policy. Waste is the share of the bag's computing that went into copies, checks and lost
          work. The lower bound, {formatSeconds(bound)}, is when the hosts had offered as much work
          as the bag holds.
          {isHeldBack && ' It allows for no pause, budget or other bag.'}
        </p>
      </section>
      <section className="card stack">
        <div className="spread">
          <h2>Makespan against waste</h2>
          <p className="soft">
            Lower and further left is better · both scales magnify small figures
          </p>
        </div>
        <Scatter
          ranked={ranked}
          levels={{
            'Lower bound': bound,
            'Real run': measured?.makespan,
            Deadline: deadlineSeconds,
          }}
        />
      </section>
      {bars.length > 0 && (
        <section className="card lab-bars">
          {bars.map(({ title, ...chart }) => (
            <div key={title} className="stack">
              <h2>{title}</h2>
              <Bars label={title} {...chart} />
            </div>
          ))}
        </section>
      )}
      <Timelines scenario={scenario} trials={ranked} />
    </>
  );
}
