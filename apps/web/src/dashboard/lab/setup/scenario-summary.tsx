import { formatMoney } from '@tabgrid/core';
import type { Scenario } from '@tabgrid/simulator';
import type { ReactNode } from 'react';
import { Notice } from '../../../design/notice.tsx';
import { countOf } from '../../../design/numbers.ts';
import type { Experiment } from '../experiment.ts';
import { formatSeconds } from '../format.ts';
import { pausesOf } from '../pauses.ts';
import { sizeOf } from '../read-scenario.ts';

const list = new Intl.ListFormat('en-GB');

function circumstancesOf(scenario: Scenario): string[] {
  const { deadlineSeconds, budget, rivals } = scenario;
  const pauses = pausesOf(scenario).length;
  return [
    deadlineSeconds !== undefined && `a deadline of ${formatSeconds(deadlineSeconds)}`,
    budget !== undefined && `a budget of ${formatMoney(budget)}`,
    pauses > 0 && countOf(pauses, 'pause'),
    rivals.length > 0 && countOf(rivals.length, 'other bag'),
  ].filter((each) => each !== false);
}

export function ScenarioSummary({ scenario }: { scenario: Experiment['scenario'] }): ReactNode {
  const { tasks, cores } = sizeOf(scenario);
  const isShared = 'servers' in scenario;
  const circumstances = isShared ? [] : circumstancesOf(scenario);
  const gaps = isShared ? [] : (scenario.measured?.gaps ?? []);
  return (
    <>
      <p>
        <strong>{countOf(tasks, 'task')}</strong> on <strong>{countOf(cores, 'core')}</strong>
        {isShared && ` of ${countOf(scenario.servers.length, 'server')}`}
        {circumstances.length > 0 && `, with ${list.format(circumstances)}`}
      </p>
      {gaps.length > 0 && <Notice tone="busy">{gaps.join(' ')}</Notice>}
    </>
  );
}
