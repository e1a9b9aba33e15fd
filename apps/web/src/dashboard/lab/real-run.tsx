import { formatMoney } from '@tabgrid/core';
import type { Scenario, Simulation } from '@tabgrid/simulator';
import type { ReactNode } from 'react';
import { Notice } from '../../design/notice.tsx';
import { formatSeconds } from './format.ts';

/** A replay that is further than this from the real run lacks something that mattered. */
const AGREEMENT = 1.25;

type Props = { scenario: Scenario; simulations: Simulation[] };

/** The real run, beside its simulation under the same settings. */
export function RealRun({
  scenario: { measured, deadlineSeconds },
  simulations,
}: Props): ReactNode {
  if (measured?.makespan === undefined) return null;
  const { policy, verify, makespan, cost } = measured;
  const twin = simulations.find(
    (each) => each.policy === policy && each.verify === verify && each.handover,
  );
  const ratio = twin && twin.makespan / makespan;
  const lateSeconds = makespan - (deadlineSeconds ?? makespan);

  return (
    <Notice tone="busy">
      The real run took {formatSeconds(makespan)} under {policy}, with verification {verify}, from
      when its first task went out.
      {lateSeconds > 0 && ` That is ${formatSeconds(lateSeconds)} past this scenario's deadline.`}
      {cost ? ` It cost ${formatMoney(cost)}.` : ''}{' '}
      {twin
        ? `Simulated with the same settings, this scenario takes ${formatSeconds(twin.makespan)}.`
        : 'No figure below has the same settings, so none tells how well this scenario matches it.'}
      {ratio !== undefined &&
        Math.max(ratio, 1 / ratio) > AGREEMENT &&
        ' The two are far apart, so compare the policies with each other, and not with the real run.'}
    </Notice>
  );
}
