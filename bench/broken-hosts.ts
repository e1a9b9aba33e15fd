// Failed tasks of a sound app, with 30% of the hosts broken.
import { markdownTable } from 'markdown-table';
import { runSimulation } from './simulation/command.ts';

const SEEDS = 20;
const SHORT = { count: 500, seconds: { uniform: [20, 60] } };
const LONG = { count: 100, seconds: 300, checkpoints: false };
const VISITS = { stay: { exponential: 600 }, away: { exponential: 100 }, silent: 0.3 };
const CASES = [
  ['30 that stay', SHORT, { count: 30 }],
  ['30 that come and go', SHORT, { count: 30, ...VISITS }],
  ['the same, breaking after 5 results', SHORT, { count: 30, ...VISITS, breaksAfter: 5 }],
  ['the same, on long tasks with no progress', LONG, { count: 30, ...VISITS }],
  ['5 that come and go', SHORT, { count: 5, ...VISITS }],
] as const;

export default async function brokenHosts(): Promise<string> {
  const rows = [['hosts', 'tasks', '`none`', '`adaptive`']];
  for (const [name, tasks, group] of CASES) {
    const scenario = { tasks, hosts: [{ ...group, broken: 0.3 }] };
    const cells = ['none', 'adaptive'].map(async (verify) => {
      const flags = `--seeds ${SEEDS} --policy wqr-psm --verify ${verify}`;
      const { failedTasks, makespan, lowerBound } = await runSimulation(scenario, flags);
      return `${Math.round(failedTasks * SEEDS)} at ${(makespan / lowerBound).toFixed(2)}`;
    });
    rows.push([name, (tasks.count * SEEDS).toLocaleString('en-US'), ...(await Promise.all(cells))]);
  }
  return markdownTable(rows, { alignDelimiters: false });
}
