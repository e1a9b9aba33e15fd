import { formatMoney } from '@tabgrid/core';
import type { Scenario, Simulation } from '@tabgrid/simulator';
import type { ReactNode } from 'react';
import { Table } from '../layout/table.tsx';
import { wasteOf } from './experiment.ts';
import { formatMean, formatSeconds, formatShare } from './format.ts';

type Column = [name: string, show: (simulation: Simulation) => string];

export function hasPrices({ pools }: Scenario): boolean {
  return Object.values(pools).some(({ price }) => price > 0);
}

export function formatLateness({ lateSeconds = 0 }: Simulation): string {
  return lateSeconds > 0 ? formatSeconds(lateSeconds) : 'in time';
}

function columnsFor(scenario: Scenario, fastest: number): Column[] {
  const hasDeadline = scenario.deadlineSeconds !== undefined;
  const columns: (Column | false)[] = [
    ['Makespan', ({ makespan }) => formatSeconds(makespan)],
    [
      'Behind',
      ({ makespan }) => (makespan > fastest ? `+${formatSeconds(makespan - fastest)}` : '–'),
    ],
    hasPrices(scenario) && ['Cost', ({ cost }) => formatMoney(cost)],
    hasDeadline && ['Late by', formatLateness],
    hasDeadline && ['Late tasks', ({ lateTasks = 0 }) => formatMean(lateTasks)],
    ['Waste', (simulation) => formatShare(wasteOf(simulation))],
    ['× lower bound', ({ makespan, lowerBound }) => (makespan / lowerBound).toFixed(3)],
    ['Utilization', ({ utilization }) => formatShare(utilization)],
    ['Attempts a task', ({ attemptsPerTask }) => attemptsPerTask.toFixed(2)],
    ['Wrong results accepted', ({ wrongAccepted }) => formatMean(wrongAccepted)],
  ];
  return columns.filter((column) => column !== false);
}

/** `ranked` has the fastest first. */
export function FiguresTable({
  scenario,
  ranked,
}: {
  scenario: Scenario;
  ranked: Simulation[];
}): ReactNode {
  const columns = columnsFor(scenario, ranked[0]?.makespan ?? 0);
  return (
    <Table label="Figures" takesFocus>
      <thead>
        <tr>
          <th>Policy</th>
          {columns.map(([name]) => (
            <th key={name} className="number">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {ranked.map((simulation) => (
          <tr key={simulation.policy}>
            <th scope="row">{simulation.policy}</th>
            {columns.map(([name, show]) => (
              <td key={name} className="number">
                {show(simulation)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
