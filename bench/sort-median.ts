// The three claims of the paper that proposed Sort-Median and PSM. It gives neither its task sizes nor
// its speeds, and does not say how a host fails, so those are ours.
import { markdownTable } from 'markdown-table';
import { type Run, runSimulation } from './simulation/command.ts';

const SIZES = [
  [10, 1000],
  [50, 6000],
  [100, 15_000],
] as const;
const SECONDS: [number, number] = [60, 180];
const SPEEDS: [number, number] = [0.4, 1.6];
const SEEDS = 2;

const percent = (share: number): string => `${(100 * share).toFixed(2)}%`;

/** `failing` is the share of the hosts that end every attempt with an error. */
function run(policy: string, hosts: number, tasks: number, failing = 0): Promise<Run> {
  const bad = Math.round(failing * hosts);
  const speed = { uniform: SPEEDS };
  const scenario = {
    tasks: { count: tasks, seconds: { uniform: SECONDS } },
    hosts: [
      { count: hosts - bad, speed },
      { count: bad, speed, fails: 1 },
    ],
    heartbeatSeconds: 30,
    benchmarkError: 0,
  };
  return runSimulation(scenario, `--seeds ${SEEDS} --policy ${policy}`);
}

async function sooner(first: Promise<Run>, second: Promise<Run>): Promise<string> {
  return percent(1 - (await first).makespan / (await second).makespan);
}

export default async function sortMedian(): Promise<string> {
  const rows = [
    [
      'hosts / tasks',
      'utilisation (claim: over 99%)',
      'sooner than Max-Min (3%)',
      'PSM sooner, with 20% and 35% of hosts failing (60%)',
    ],
  ];
  for (const [hosts, tasks] of SIZES) {
    const plain = run('sort-median', hosts, tasks);
    const [overMaxMin, ...byPsm] = await Promise.all([
      sooner(plain, run('max-min', hosts, tasks)),
      ...[0.2, 0.35].map((share) =>
        sooner(run('psm', hosts, tasks, share), run('sort-median', hosts, tasks, share)),
      ),
    ]);
    const size = `${hosts} / ${tasks.toLocaleString('en-US')}`;
    rows.push([size, percent((await plain).utilization), overMaxMin ?? '', byPsm.join(', ')]);
    console.error(rows.at(-1)?.join('  '));
  }
  return markdownTable(rows, { alignDelimiters: false });
}
