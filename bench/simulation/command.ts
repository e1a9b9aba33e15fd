// Runs `tabgrid simulate`, one process for each core.
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pLimit from 'p-limit';
import type { ScenarioFile, Simulation } from '../../packages/simulator/src/index.ts';

const inTurn = pLimit(availableParallelism());

export type Run = Simulation & { wallSeconds: number; cpuSeconds: number; peakMib: number };

export function headlineScenario(name: string): ScenarioFile {
  return JSON.parse(readFileSync(new URL(`../scenarios/${name}.json`, import.meta.url), 'utf8'));
}

export function runSimulation(scenario: ScenarioFile, flags: string): Promise<Run> {
  return inTurn(async () => {
    const folder = mkdtempSync(join(tmpdir(), 'tabgrid-bench-'));
    const path = join(folder, 'scenario.json');
    writeFileSync(path, JSON.stringify(scenario));
    const reportPeak =
      'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))';
    const args = [
      '--import',
      reportPeak,
      'bin/tabgrid.js',
      'simulate',
      path,
      '--json',
      ...flags.split(' '),
    ];
    const startedAt = performance.now();
    try {
      const { stdout, stderr } = await promisify(execFile)(process.execPath, args);
      const wallSeconds = (performance.now() - startedAt) / 1000;
      const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(stderr);
      const cpuSeconds = (userCPUTime + systemCPUTime) / 1e6;
      return { ...JSON.parse(stdout), wallSeconds, cpuSeconds, peakMib: maxRSS / 1024 };
    } finally {
      rmSync(folder, { recursive: true });
    }
  });
}

export function ratioOf(run: Simulation): string {
  return (run.makespan / run.lowerBound).toFixed(3);
}
