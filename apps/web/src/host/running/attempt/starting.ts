// From a new attempt to a task that runs in a worker.
import type { Job } from '../../../sandbox/messages.ts';
import type { HeadStart } from '../head-start.ts';
import type { SandboxWorker } from '../sandbox.ts';
import { release } from './ending.ts';
import type { AttemptEvent, AttemptState, Instruction, Start, Tenure } from './state.ts';

export function start(
  state: AttemptState,
  { saved, eagerSaves }: Start,
  nowMs: number,
): Instruction[] {
  if (state.phase.name !== 'new') return [];
  const { bag, lease } = state.assignment;
  const { index, input, marks, toStep } = lease;
  const job: Job = { bag, index, input, eagerSaves, marks, toStep };
  if (saved) {
    state.resumed = true;
    const { computeMs, step, progress, reached } = saved;
    state.standing = { computeMs, step, progress, resumedAt: step, ...(reached && { reached }) };
    state.log.append(saved.log);
    job.checkpoint = saved.bytes;
  }
  // The page died at the last mark, or the server has a later save of this attempt than its marks.
  const firstStep = saved?.step ?? lease.checkpoint?.step ?? 0;
  const nextMark = marks?.[saved?.reached?.length ?? 0] ?? toStep;
  if (nextMark !== undefined && nextMark <= firstStep) return release(state, undefined, nowMs);
  state.phase = { name: 'gathering', job };
  const checkpoint = !saved && Boolean(lease.checkpoint);
  return [{ type: 'gather', checkpoint, parents: Boolean(lease.hasParents) }];
}

export function gathered(
  state: AttemptState,
  { checkpoint, parents }: AttemptEvent & { type: 'gathered' },
): Instruction[] {
  if (state.phase.name !== 'gathering') return [];
  const { job } = state.phase;
  const named = state.assignment.lease.checkpoint;
  job.parents = parents;
  if (named && checkpoint) {
    state.resumed = true;
    state.standing = {
      ...state.standing,
      step: named.step,
      progress: named.progress,
      resumedAt: named.step,
    };
    job.ageMs = named.ageMs;
    job.checkpoint = checkpoint;
    job.leasedStep = named.step;
  }
  state.phase = { name: 'finding-app', job };
  return [{ type: 'find-app' }];
}

export function gotApp(state: AttemptState, app: Blob): Instruction[] {
  if (state.phase.name !== 'finding-app') return [];
  state.phase = { name: 'spawning', job: state.phase.job, app };
  return [{ type: 'spawn' }];
}

function attend(state: AttemptState, worker: SandboxWorker, nowMs: number): Instruction {
  state.busy.resume(nowMs);
  return { type: 'attend', worker, share: state.duty.share };
}

function run(state: AttemptState, tenure: Tenure, how: Instruction, nowMs: number): Instruction[] {
  const { worker } = tenure;
  state.loadMs = state.busy.elapsedMs(nowMs);
  state.conduct.advanced(state.loadMs);
  state.phase = { name: 'running', tenure };
  const sendsAhead = worker.quick && state.duty.share === 1 && !state.resumed;
  return sendsAhead ? [how, { type: 'send-ahead', worker }] : [how];
}

export function gotWorker(
  state: AttemptState,
  worker: SandboxWorker,
  nowMs: number,
): Instruction[] {
  const { phase } = state;
  const tenure = { worker, files: [] };
  if (phase.name === 'finding-app') {
    const how = { type: 'run', worker, job: phase.job } as const;
    return [attend(state, worker, nowMs), ...run(state, tenure, how, nowMs)];
  }
  // An attempt can end while its worker is being spawned.
  if (phase.name !== 'spawning') return [{ type: 'terminate', worker }];
  state.phase = { name: 'loading', tenure, job: phase.job };
  return [attend(state, worker, nowMs), { type: 'load', worker, app: phase.app }];
}

export function loaded(state: AttemptState, nowMs: number): Instruction[] {
  if (state.phase.name !== 'loading') return [];
  const { tenure, job } = state.phase;
  return run(state, tenure, { type: 'run', worker: tenure.worker, job }, nowMs);
}

export function adopt(state: AttemptState, headStart: HeadStart, nowMs: number): Instruction[] {
  const { worker, output } = headStart;
  if (state.phase.name !== 'new') return [{ type: 'terminate', worker }];
  const how = { type: 'await-output', output } as const;
  return [attend(state, worker, nowMs), ...run(state, { worker, files: [] }, how, nowMs)];
}
