// `npm run bench deadlines`: the simulator on random crowds, with each host failing in turn.

import { mean, range, sum } from 'd3-array';
import { markdownTable } from 'markdown-table';
import {
  parseScenario,
  type Simulation,
  simulate,
  streamsOf,
} from '../packages/simulator/src/index.ts';

const CROWDS = 12;
const POLICIES = ['mrc-ect', 'mct-lrc', 'wqr-psm', 'wq'];
const FAILS_AT = [0.15, 0.35, 0.55];
const TASKS = 20;

function runsOn(policy: string, seed: number): Simulation[] {
  const random = streamsOf(seed)();
  const hosts = range(4).map(() => ({
    count: 1,
    speed: 0.3 + 1.7 * random(),
    cores: random() < 0.3 ? 2 : 1,
  }));
  const idealSeconds = (TASKS * 60) / sum(hosts, ({ speed, cores }) => speed * cores);
  const deadlineSeconds = idealSeconds * (1.5 + random());
  const tasks = { count: TASKS, seconds: { uniform: [20, 100] }, checkpoints: seed % 2 === 0 };
  return hosts.flatMap((failing) =>
    FAILS_AT.map((share) => {
      const failure = { stay: share * deadlineSeconds, silent: 0.5 };
      const scenario = parseScenario({
        tasks,
        hosts: hosts.map((host) => (host === failing ? { ...host, ...failure } : host)),
        deadlineSeconds,
        benchmarkError: 0,
      });
      return simulate(scenario, { policy, firstSeed: seed });
    }),
  );
}

export default function deadlines(): string {
  const rows = POLICIES.map((policy) => {
    const runs = range(1, CROWDS + 1).flatMap((seed) => runsOn(policy, seed));
    const admitting = runs.filter((run) => run.admittedTasks);
    return [
      `\`${policy}\``,
      sum(runs, (run) => run.admittedTasks),
      sum(runs, (run) => run.admittedLate),
      sum(runs, (run) => run.lateTasks),
      mean(admitting, (run) => run.replicationCost)?.toFixed(2) ?? '',
      mean(runs, (run) => run.attemptsPerTask)?.toFixed(2),
    ].map(String);
  });
  const heads = [
    'policy',
    'admitted',
    'of those, late',
    'late',
    'replication cost',
    'attempts per task',
  ];
  return markdownTable([heads, ...rows]);
}
