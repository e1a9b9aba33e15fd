import { markdownTable } from 'markdown-table';
import { headlineScenario, ratioOf, runSimulation } from './simulation/command.ts';

export default async function scale(): Promise<string> {
  const base = headlineScenario('short-tasks');
  const rows = [
    ['hosts', 'tasks', 'time (target: 120 s)', 'peak memory (2,048 MiB)', 'makespan / bound'],
  ];
  for (const count of [10_000, 100_000]) {
    const hosts = base.hosts.map((group) => ({ ...group, count }));
    const run = await runSimulation(
      { ...base, hosts, tasks: { ...base.tasks, count: 10 * count } },
      '--policy wqr-psm',
    );
    const sizes = [count, run.tasks].map((n) => n.toLocaleString('en-US'));
    rows.push([
      ...sizes,
      `${run.wallSeconds.toFixed(0)} s`,
      `${run.peakMib.toFixed(0)} MiB`,
      ratioOf(run),
    ]);
  }
  return markdownTable(rows, { alignDelimiters: false });
}
