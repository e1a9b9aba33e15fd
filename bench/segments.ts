import { mean, range, sum } from 'd3-array';
import { markdownTable } from 'markdown-table';
import { headlineScenario, runSimulation } from './simulation/command.ts';

const SEEDS = 10;
const REFEREE = { count: 1, referee: true };
const MODES = ['quorum:2', 'adaptive'];
const SCENARIOS = [
  'short-tasks',
  'long-tasks',
  'brief-visits',
  'long-tasks-with-liars',
  'brief-visits-with-liars',
  'relay',
];

export default async function segments(): Promise<string> {
  const rows: string[][] = [];
  for (const name of SCENARIOS) {
    const scenario = headlineScenario(name);
    const hosts = [...scenario.hosts, REFEREE];
    const byMode = await Promise.all(
      MODES.map((mode) =>
        Promise.all(
          range(1, SEEDS + 1).map((seed) =>
            runSimulation(
              { ...scenario, hosts },
              `--seeds 1 --first-seed ${seed} --verify ${mode}`,
            ),
          ),
        ),
      ),
    );
    const all = byMode.flat();
    rows.push([
      name,
      ...byMode.map((runs) => (mean(runs, (run) => run.makespan / run.lowerBound) ?? 0).toFixed(2)),
      String(sum(all, (run) => run.wrongAccepted)),
      String(sum(all, (run) => run.failedTasks)),
      `${Math.max(...all.map((run) => run.cpuSeconds)).toFixed(0)} s`,
    ]);
    console.error(rows.at(-1)?.join(' '));
  }
  const header = ['scenario', '`quorum:2`', '`adaptive`', 'wrong', 'failed', 'most CPU for a seed'];
  return `Makespan over the bound:\n\n${markdownTable([header, ...rows], { alignDelimiters: false })}`;
}
