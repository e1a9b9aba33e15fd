// From a task's output, or any mishap, to the attempt's one report and its worker's fate.
import type { Report, TaskError } from '@tabgrid/core';
import { QUICK_TASK_MS } from '../head-start.ts';
import type { Delivery } from '../result-files.ts';
import { readError, readOutput } from '../untrusted.ts';
import { type AttemptState, type Ended, type Instruction, standingOf, tenureOf } from './state.ts';

type Outcome = Omit<Ended, 'type' | 'busyMs' | 'owedMs'>;

export function halt(state: AttemptState): Instruction[] {
  if (state.phase.name === 'over') return [];
  const worker = tenureOf(state)?.worker;
  state.phase = { name: 'over' };
  return worker ? [{ type: 'stop' }, { type: 'terminate', worker }] : [{ type: 'stop' }];
}

function tellEnd({ busy, duty }: AttemptState, outcome: Outcome, nowMs: number): Instruction {
  const busyMs = busy.elapsedMs(nowMs);
  return { type: 'tell', news: { type: 'ended', ...outcome, busyMs, owedMs: duty.owedMs(busyMs) } };
}

function end(state: AttemptState, outcome: Outcome, nowMs: number): Instruction[] {
  return state.phase.name === 'over' ? [] : [...halt(state), tellEnd(state, outcome, nowMs)];
}

function passage({
  standing: { reached, resumedAt },
}: AttemptState): Pick<Report, 'reached' | 'resumedAt'> {
  return { ...(reached && { reached }), ...(resumedAt && { resumedAt }) };
}

function ran(
  state: AttemptState,
  nowMs: number,
): { attemptId: string; computeMs: number; log?: string } {
  const { attemptId } = state.assignment.lease;
  const { computeMs } = standingOf(state, nowMs);
  return { attemptId, computeMs, log: state.log.text || undefined, ...passage(state) };
}

export function fail(state: AttemptState, error: TaskError, nowMs: number): Instruction[] {
  return end(state, { report: { ...ran(state, nowMs), outcome: 'error', error } }, nowMs);
}

export function release(state: AttemptState, trouble: unknown, nowMs: number): Instruction[] {
  const { attemptId } = state.assignment.lease;
  return end(
    state,
    { report: { attemptId, outcome: 'released', ...passage(state) }, trouble },
    nowMs,
  );
}

export function finish(state: AttemptState, untrusted: unknown, nowMs: number): Instruction[] {
  if (state.phase.name !== 'running') return [];
  const { tenure, headStart } = state.phase;
  const { worker, files } = tenure;
  let output: string;
  try {
    output = readOutput(untrusted, state.assignment.bag.limits);
  } catch (thrown) {
    return fail(state, { message: readError(thrown).message }, nowMs);
  }
  const report = { ...ran(state, nowMs), outcome: 'result', output } as const;
  const uploads = files.length > 0;
  // Another volunteer's checkpoint, such as a pickle, may have changed the app for later tasks.
  // And nobody would attend to a head start while this attempt uploads.
  const discards = tenure.spent || state.resumed || (uploads && headStart !== undefined);
  const quick = report.computeMs < QUICK_TASK_MS && !uploads;
  const letGo: Instruction = discards
    ? { type: 'terminate', worker }
    : { type: headStart ? 'pass-on' : 'park', worker, quick };
  if (uploads) {
    state.busy.pause(nowMs);
    state.phase = { name: 'sealing' };
    return [letGo, { type: 'seal', report, files }];
  }
  state.phase = { name: 'over' };
  const outcome = { report, headStart: discards ? undefined : headStart };
  return [letGo, { type: 'stop' }, tellEnd(state, outcome, nowMs)];
}

export function upload(state: AttemptState, delivery: Delivery): Instruction[] {
  if (state.phase.name !== 'new' && state.phase.name !== 'sealing') return [];
  state.phase = { name: 'uploading', contents: delivery.contents };
  return [{ type: 'upload', delivery }];
}

export function delivered(state: AttemptState, report: Report, nowMs: number): Instruction[] {
  if (state.phase.name !== 'uploading') return [];
  return end(state, { report, contents: state.phase.contents }, nowMs);
}
