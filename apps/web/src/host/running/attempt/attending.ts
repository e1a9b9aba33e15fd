// What an attempt does for its worker, alike while the app loads and while the task runs.
import type { Notice } from '../../../sandbox/messages.ts';
import { Duty } from '../duty.ts';
import { readNotice } from '../untrusted.ts';
import { fail, release } from './ending.ts';
import {
  type AttemptEvent,
  type AttemptState,
  type Instruction,
  standingOf,
  type Tenure,
  tenureOf,
} from './state.ts';

/**
 * An app that awaits its checkpoints receives a new share within two saves. After three it never
 * will.
 */
const DEAF_SAVES = 3;

function advance(
  state: AttemptState,
  tenure: Tenure,
  { step, progress, bytes, hash }: Notice & { type: 'checkpoint' },
  nowMs: number,
): Instruction[] {
  state.conduct.advanced(state.busy.elapsedMs(nowMs));
  state.standing = { ...state.standing, step, progress };
  const { marks, toStep } = state.assignment.lease;
  const { reached = [], computeMs } = standingOf(state, nowMs);
  // A save that fails sends no notice, so a mark may have been passed in silence.
  for (const mark of marks?.slice(reached.length).filter((each) => each <= step) ?? []) {
    const passed = { step: mark, hash: mark === step ? hash : undefined, computeMs };
    state.standing.reached = [...(state.standing.reached ?? []), passed];
  }
  const saved = bytes && { ...standingOf(state, nowMs), bytes, log: state.log.text };
  if (toStep !== undefined && step >= toStep) {
    return [
      { type: 'tell', news: { type: 'advanced', saved, deaf: false } },
      ...release(state, undefined, nowMs),
    ];
  }
  if (saved && tenure.deafSaves !== undefined) tenure.deafSaves++;
  const deaf = saved !== undefined && (tenure.deafSaves ?? 0) >= DEAF_SAVES;
  return [{ type: 'tell', news: { type: 'advanced', saved, deaf } }];
}

function download(state: AttemptState, name: string, nowMs: number): Instruction[] {
  const file = state.assignment.bag.files.find((each) => each.name === name);
  if (!file) return [];
  state.busy.pause(nowMs);
  return [{ type: 'download', name, hash: file.hash }];
}

function heed(state: AttemptState, tenure: Tenure, notice: Notice, nowMs: number): Instruction[] {
  switch (notice.type) {
    case 'checkpoint':
      return advance(state, tenure, notice, nowMs);
    case 'file':
      return download(state, notice.name, nowMs);
    case 'failed':
      return fail(state, notice.error, nowMs);
    case 'picture':
      state.picture = notice.picture;
      return [{ type: 'tell', news: { type: 'picture' } }];
    case 'log':
      state.log.append(notice.text);
      return [];
    case 'rest':
      state.duty.rested(notice.ms, state.busy.elapsedMs(nowMs));
      state.conduct.excuse(notice.ms);
      return [];
    case 'saved':
      tenure.files = notice.files;
      return [];
    case 'spent':
      tenure.spent = true;
      return [];
  }
}

export function hear(
  state: AttemptState,
  { data, ageMs }: AttemptEvent & { type: 'message' },
  nowMs: number,
): Instruction[] {
  const tenure = tenureOf(state);
  if (!tenure) return [];
  const notice = readNotice(data, state.assignment.bag.limits);
  const message = state.conduct.flood(notice, ageMs);
  if (message) return fail(state, { message }, nowMs);
  return notice ? heed(state, tenure, notice, nowMs) : [];
}

export function supply(
  state: AttemptState,
  { name, file }: AttemptEvent & { type: 'got-file' },
  nowMs: number,
): Instruction[] {
  const tenure = tenureOf(state);
  if (!tenure) return [];
  state.busy.resume(nowMs);
  return [{ type: 'supply', worker: tenure.worker, name, file }];
}

export function watch(state: AttemptState, responsive: boolean, nowMs: number): Instruction[] {
  // In a sandbox that has died every app is silent, through no fault of its own.
  if (!responsive || !tenureOf(state)) return [];
  const totalMs =
    (state.assignment.lease.checkpoint?.totalMs ?? 0) + standingOf(state, nowMs).computeMs;
  const message = state.conduct.hang(state.busy.elapsedMs(nowMs)) ?? state.conduct.overrun(totalMs);
  return message ? fail(state, { message }, nowMs) : [];
}

export function setShare(state: AttemptState, share: number, nowMs: number): Instruction[] {
  if (share === state.duty.share) return [];
  state.duty = new Duty(share, state.busy.elapsedMs(nowMs));
  const tenure = tenureOf(state);
  if (!tenure) return [];
  tenure.deafSaves ??= 0;
  return [{ type: 'throttle', worker: tenure.worker, share }];
}

export function throttled(state: AttemptState): Instruction[] {
  const tenure = tenureOf(state);
  if (tenure) tenure.deafSaves = undefined;
  return [];
}
