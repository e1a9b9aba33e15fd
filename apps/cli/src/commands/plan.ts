import { localFile } from '@tabgrid/client/submit';
import { Refusal } from '@tabgrid/core';
import { quote } from '@tabgrid/ingest';
import { parseWfFormat, planWorkflow, workflowPlanners } from '@tabgrid/scheduler';
import { readJsonFile } from '../json-file.ts';
import { readEtcMatrix } from '../planning/etc-matrix.ts';
import { type PlanReport, planMatrix, plannerNamed } from '../planning/plan-matrix.ts';
import { print, writeData } from '../terminal.ts';

/** A plan holds each task's time on each host. */
const MAX_TIMES = 10_000_000;

interface PlanFlags {
  etc?: string;
  workflow?: string;
  speeds?: number[];
  bandwidth?: number;
  policy?: string;
  seconds: number;
  seed: number;
  json?: boolean;
}

const figure = new Intl.NumberFormat('en', { maximumSignificantDigits: 9, useGrouping: false })
  .format;

async function ofMatrix(policy: string, flags: PlanFlags): Promise<PlanReport> {
  const { etc, speeds, bandwidth, seconds, seed } = flags;
  if (etc === undefined) throw new Refusal('Say what to plan, with --etc FILE or --workflow FILE.');
  if (speeds ?? bandwidth) {
    throw new Refusal('--speeds and --bandwidth go with --workflow. A matrix has its own times.');
  }
  const planner = plannerNamed(policy, seconds, seed);
  return planMatrix(await readEtcMatrix(await localFile(etc, 'The matrix')), planner);
}

async function ofWorkflow(path: string, policy: string, flags: PlanFlags): Promise<PlanReport> {
  const { etc, speeds, bandwidth = Number.POSITIVE_INFINITY } = flags;
  if (etc !== undefined) throw new Refusal('Give --etc or --workflow, not both.');
  if (!speeds) throw new Refusal("Give each host's speed, as in --speeds 1,1,2,4.");
  const planner = workflowPlanners.get(policy);
  if (!planner) {
    const names = [...workflowPlanners.keys()].join(', ');
    throw new Refusal(
      `The policy ${quote(policy)} does not plan a workflow. Choose one of ${names}.`,
    );
  }
  const { name } = await localFile(path, 'The workflow');
  const tasks = parseWfFormat(await readJsonFile(path), name);
  if (tasks.length * speeds.length > MAX_TIMES) {
    const most = Math.floor(MAX_TIMES / tasks.length);
    throw new Refusal(`${tasks.length} tasks can be planned on at most ${most} hosts.`);
  }
  return planWorkflow(tasks, { speeds, bytesPerSecond: bandwidth }, planner);
}

export async function plan(flags: PlanFlags): Promise<void> {
  const { workflow, json } = flags;
  const policy = flags.policy?.trim().toLowerCase() ?? (workflow === undefined ? 'refine' : 'heft');
  const report = await (workflow === undefined
    ? ofMatrix(policy, flags)
    : ofWorkflow(workflow, policy, flags));
  if (json) return writeData(`${JSON.stringify({ policy, ...report })}\n`);

  print(`policy       ${policy}`);
  print(`tasks        ${report.tasks}`);
  print(`hosts        ${report.hosts}`);
  print(`makespan     ${figure(report.makespan)}`);
  print(`lower bound  ${figure(report.lowerBound)}`);
  print(`utilization  ${(100 * report.utilization).toFixed(1)}%`);
}
