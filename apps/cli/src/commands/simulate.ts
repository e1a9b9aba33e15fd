import { setFlagsFromString } from 'node:v8';
import { formatMoney, type ServiceClass } from '@tabgrid/core';
import { readDuration } from '@tabgrid/core/deadline-text';
import { parseWfFormat, policyFor } from '@tabgrid/scheduler';
import {
  isFederation,
  parseScenario,
  type SimulateOptions,
  type Simulation,
  simulate,
  withWorkflow,
} from '@tabgrid/simulator';
import { readJsonFile } from '../json-file.ts';
import { print, writeData } from '../terminal.ts';
import { simulateServers } from './simulate-servers.ts';

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

function deadlineLines(run: Simulation): string[] {
  const { lateTasks, admittedTasks = 0, admittedLate = 0, reportedLate = 0 } = run;
  if (lateTasks === undefined) return [];
  const count = (tasks: number): number => Number(tasks.toFixed(2));
  const late = `past the deadline  ${count(lateTasks)} of ${run.tasks}`;
  if (admittedTasks + reportedLate === 0) return [late];
  return [
    late,
    `reported as late   ${count(reportedLate)}`,
    `admitted           ${count(admittedTasks)}, of which ${count(admittedLate)} ended late`,
    `replication cost   ${(run.replicationCost ?? 0).toFixed(3)}`,
  ];
}

function describe(run: Simulation): string {
  const ratio = (run.makespan / run.lowerBound).toFixed(3);
  const deadline = run.deadlineFactor
    ? `, with a deadline of ${run.deadlineFactor} mean tasks`
    : '';
  return [
    `${run.policy}${deadline}; verify ${run.verify}; hand-over ${run.handover ? 'on' : 'off'}; seeds ${run.seeds}`,
    `makespan           ${run.makespan.toFixed(1)} s (${ratio} times the bound)`,
    `lower bound        ${run.lowerBound.toFixed(1)} s`,
    `utilization        ${percent(run.utilization)}`,
    `wasted work        ${percent(run.wastedWork)}`,
    `attempts per task  ${run.attemptsPerTask.toFixed(2)}`,
    `wrong accepted     ${run.wrongAccepted} of ${run.tasks}`,
    `failed and retried ${run.failedTasks}`,
    `cost               ${formatMoney(run.cost)}`,
    ...(run.share === undefined ? [] : [`share of the hosts ${percent(run.share)}`]),
    ...deadlineLines(run),
  ].join('\n');
}

export async function simulateFile(
  path: string,
  flags: Partial<SimulateOptions> & {
    json?: boolean;
    workflow?: string;
    deadline?: string;
    class?: ServiceClass;
  },
): Promise<void> {
  // V8 would let the heap grow to four times what is live, which for a large crowd is gigabytes.
  setFlagsFromString('--heap-growing-percent=150');
  const file = await readJsonFile(path);
  if (isFederation(file))
    return simulateServers(file, { ...flags, policy: policyFor({ policy: flags.policy }) });
  let scenario = parseScenario(file);
  if (flags.workflow !== undefined) {
    const tasks = parseWfFormat(await readJsonFile(flags.workflow), flags.workflow);
    scenario = withWorkflow(scenario, tasks);
  }
  if (flags.deadline !== undefined) scenario.deadlineSeconds = readDuration(flags.deadline);
  const policy = policyFor({
    policy: flags.policy,
    serviceClass: flags.class,
    deadline: scenario.deadlineSeconds,
  });
  const run = simulate(scenario, { ...flags, policy });
  if (flags.json) await writeData(`${JSON.stringify(run)}\n`);
  else print(describe(run));
}
