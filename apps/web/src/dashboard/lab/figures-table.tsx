import type { Simulation } from '@tabgrid/simulator';
import type { ReactNode } from 'react';
import { Table } from '../layout/table.tsx';
import { formatDuration } from '../layout/time.tsx';

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

const COLUMNS: Record<string, (simulation: Simulation) => string> = {
  Makespan: ({ makespan }) => formatDuration(1000 * makespan),
  '× lower bound': ({ makespan, lowerBound }) => (makespan / lowerBound).toFixed(3),
  Waste: ({ wastedWork }) => percent(wastedWork),
  Utilization: ({ utilization }) => percent(utilization),
  'Attempts a task': ({ attemptsPerTask }) => attemptsPerTask.toFixed(2),
  'Wrong results accepted': ({ wrongAccepted }) => String(Number(wrongAccepted.toFixed(2))),
};

export function FiguresTable({ simulations }: { simulations: Simulation[] }): ReactNode {
  return (
    <Table label="Figures">
      <thead>
        <tr>
          <th>Policy</th>
          {Object.keys(COLUMNS).map((name) => (
            <th key={name} className="number">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {simulations.map((simulation) => (
          <tr key={simulation.policy}>
            <th scope="row">{simulation.policy}</th>
            {Object.entries(COLUMNS).map(([name, show]) => (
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
