import { type Estimate, formatMoney, type InputsPreview, toRequest } from '@tabgrid/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { countOf, wholePercent } from '../../../design/numbers.ts';
import { api } from '../../api/client.ts';
import { type Draft, deadlineOf, settingsFor } from '../draft.ts';

type Props = {
  draft: Draft;
  project: string;
  inputs: InputsPreview;
  unitMs: number;
  speed: number;
};

const REFRESH_MS = 5_000;
/** A rough allowance: however little it computes, a task is leased, handed to a worker, stored and reported. */
const HANDLING_MS = 3;

const UNIT_MS = {
  year: 31_557_600_000,
  day: 86_400_000,
  hour: 3_600_000,
  minute: 60_000,
  second: 1_000,
};

/** Two figures are as many as one row can vouch for. */
function about(ms: number): string {
  const [unit, size] = Object.entries(UNIT_MS).find(([, each]) => ms >= 2 * each) ?? [];
  if (!size || ms < 5_000) return 'a few seconds';
  const format = { style: 'unit', unit, unitDisplay: 'long', maximumSignificantDigits: 2 } as const;
  return `about ${(ms / size).toLocaleString('en-US', format)}`;
}

const OBSTACLES: Record<NonNullable<Estimate['obstacle']>, string> = {
  hosts: 'No host that suits the bag is connected now.',
  voters: 'The volunteers connected now are too few to check one another.',
  budget: 'The budget does not pay for the whole bag, and too few free hosts are connected now.',
};

function costText({ cost }: Estimate): string {
  return cost ? `Paid hosts would charge about ${formatMoney(cost)}.` : '';
}

function basisOf({ obstacle, hosts, cores, runsPerTask, share }: Estimate): string {
  if (obstacle) return OBSTACLES[obstacle];
  return [
    `On the ${countOf(hosts, 'host')} connected now, with ${countOf(cores, 'core')}`,
    runsPerTask >= 1.05 && `running each task ${runsPerTask.toFixed(1)} times to check it`,
    share < 0.99 && `giving this bag ${wholePercent(share)}% of the time`,
  ]
    .filter(Boolean)
    .join(', ')
    .concat('.');
}

export function EstimatedTime({ draft, project, inputs, unitMs, speed }: Props): ReactNode {
  const workMs = unitMs * inputs.totalCost + HANDLING_MS * inputs.tasks;
  const work = {
    ...toRequest(settingsFor('estimate', draft)),
    tasks: inputs.tasks,
    workSeconds: workMs / 1000,
    longestSeconds: (unitMs * inputs.greatestCost) / 1000,
  };
  const { data, error } = useQuery({
    queryKey: ['estimateBag', project, work],
    async queryFn() {
      // A deadline that is still being typed is left out. Submitting says what is wrong with it.
      const deadline = await deadlineOf(draft).catch(() => undefined);
      return api.estimateBag({ slug: project, body: { ...work, deadline } });
    },
    placeholderData: keepPreviousData,
    refetchInterval: REFRESH_MS,
  });
  const seconds = data?.seconds ?? null;
  return (
    <div className="estimate">
      <p>
        Estimated time: <strong>{about(seconds === null ? workMs / speed : seconds * 1000)}</strong>
        {seconds === null && ' on one core like this one'}
      </p>
      <p className="soft">
        {error?.message ?? (data && `${basisOf(data)} ${costText(data)}`)} It takes the other rows
        to be like this one, or as their cost column says.
      </p>
    </div>
  );
}
