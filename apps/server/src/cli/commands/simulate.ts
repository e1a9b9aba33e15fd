import { setFlagsFromString } from 'node:v8';
import { readDuration } from '@tabgrid/core/deadline-text';
import { parseScenario, type SimulateOptions, type Simulation, simulate } from '@tabgrid/scheduler';
import { readJsonFile } from '../json-file.ts';
import { print, writeData } from '../terminal.ts';

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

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
  ].join('\n');
}

export async function simulateFile(
  path: string,
  flags: SimulateOptions & { json?: boolean; deadline?: string },
): Promise<void> {
  // V8 would let the heap grow to four times what is live, which for a large crowd is gigabytes.
  setFlagsFromString('--heap-growing-percent=150');
  const scenario = parseScenario(await readJsonFile(path));
  if (flags.deadline !== undefined) scenario.deadlineSeconds = readDuration(flags.deadline);
  const run = simulate(scenario, flags);
  if (flags.json) await writeData(`${JSON.stringify(run)}\n`);
  else print(describe(run));
}
