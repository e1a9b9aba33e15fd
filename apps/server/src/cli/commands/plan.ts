import { Refusal } from '@tabgrid/core';
import { readEtcMatrix } from '../../planning/etc-matrix.ts';
import { planMatrix, plannerNamed } from '../../planning/plan-matrix.ts';
import { localFile } from '../local-file.ts';
import { print, writeData } from '../terminal.ts';

interface PlanFlags {
  etc?: string;
  workflow?: string;
  speeds?: string;
  bandwidth?: string;
  policy: string;
  seconds: number;
  seed: number;
  json?: boolean;
}

const figure = new Intl.NumberFormat('en', { maximumSignificantDigits: 9, useGrouping: false })
  .format;

export async function plan({
  etc,
  policy,
  seconds,
  seed,
  json,
  ...flags
}: PlanFlags): Promise<void> {
  if (flags.workflow ?? flags.speeds ?? flags.bandwidth) {
    throw new Refusal(
      '--workflow, --speeds and --bandwidth are not supported yet. Use --etc FILE.',
    );
  }
  if (etc === undefined) throw new Refusal('Say what to plan, with --etc FILE.');
  const planner = plannerNamed(policy, seconds, seed);
  const report = planMatrix(await readEtcMatrix(await localFile(etc, 'The matrix')), planner);
  if (json) return writeData(`${JSON.stringify({ policy, ...report })}\n`);

  print(`policy       ${policy}`);
  print(`tasks        ${report.tasks}`);
  print(`hosts        ${report.hosts}`);
  print(`makespan     ${figure(report.makespan)}`);
  print(`lower bound  ${figure(report.lowerBound)}`);
  print(`utilization  ${(100 * report.utilization).toFixed(1)}%`);
}
