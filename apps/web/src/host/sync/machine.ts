// The host as a state machine: an event goes in, instructions come out. No I/O, clock or randomness.
import type { Report, SyncReply } from '@tabgrid/core';
import { nextSync } from './next-sync.ts';
import { busyGapMs, meanTaskMs, reserveOf } from './pace.ts';
import { narrow, widen } from './rejection.ts';
import type { HostEvent, HostState, Instruction } from './state.ts';

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 15_000;
const FIRST_DEFERRAL_MS = 250;
const LONGEST_DEFERRAL_MS = 2000;
/** Keeps a server that answers at once with nothing from being asked in a tight loop. */
const EMPTY_REPLY_GAP_MS = 250;

function heldIds(state: HostState): string[] {
  return [...state.running, ...state.queue.map(({ lease }) => lease.attemptId)];
}

function drop(state: HostState, attemptIds: string[]): Instruction[] {
  const dropped = new Set(attemptIds);
  state.queue = state.queue.filter(({ lease }) => !dropped.has(lease.attemptId));
  return attemptIds.flatMap((attemptId): Instruction[] => {
    const forget = { type: 'forget', attemptId, posted: state.outbox.delete(attemptId) } as const;
    return state.running.delete(attemptId) ? [{ type: 'halt', attemptId }, forget] : [forget];
  });
}

function end(state: HostState, report: Report, nowMs: number): Instruction[] {
  if (!state.running.delete(report.attemptId)) return [];
  state.outbox.set(report.attemptId, { report, sinceMs: nowMs });
  return [{ type: 'post', report }];
}

function postLate(state: HostState, report: Report, nowMs: number): Instruction[] {
  const { flight } = state;
  if (flight) flight.replaced = [...(flight.replaced ?? []), report.attemptId];
  state.outbox.set(report.attemptId, { report, sinceMs: nowMs });
  return [{ type: 'post', report }];
}

function putFirst({ queue }: HostState, attemptId: string | undefined): void {
  const at = attemptId ? queue.findIndex(({ lease }) => lease.attemptId === attemptId) : -1;
  if (at > 0) queue.unshift(...queue.splice(at, 1));
}

function setCores(state: HostState, cores: number, nowMs: number): Instruction[] {
  // The volunteer has acted, so a backoff is not waited out.
  if (cores !== state.cores) state.quietUntilMs = 0;
  state.cores = cores;
  // After a reload, an attempt that waits in the queue may have a checkpoint too.
  const given = cores === 0 ? heldIds(state) : [...state.running].slice(cores);
  const handOvers = given.map((attemptId) => ({ type: 'hand-over', attemptId }) as const);
  if (cores === 0) return [...handOvers, ...drop(state, heldIds(state))];
  // The attempts that started last are given back, since they have the least work to lose.
  return handOvers.flatMap(({ attemptId }) => [
    { type: 'hand-over', attemptId },
    { type: 'halt', attemptId },
    ...end(state, { attemptId, outcome: 'released' }, nowMs),
  ]);
}

/**
 * The server leaves a report unacknowledged while it compares outputs. Such a report moves to the
 * back of the outbox, so that a large one cannot keep the others out of every request.
 */
function deferUnacknowledged({ flight, outbox }: HostState, nowMs: number): void {
  for (const attemptId of flight?.reported ?? []) {
    const posted = outbox.get(attemptId);
    if (!posted || flight?.replaced?.includes(attemptId)) continue;
    const times = posted.deferred?.times ?? 0;
    const untilMs = nowMs + Math.min(LONGEST_DEFERRAL_MS, FIRST_DEFERRAL_MS * 2 ** times);
    outbox.delete(attemptId);
    outbox.set(attemptId, { ...posted, deferred: { times: times + 1, untilMs } });
  }
}

function accept(state: HostState, reply: SyncReply, nowMs: number): Instruction[] {
  const { revoked, leases, bags, heartbeatMs } = reply;
  const acknowledged = reply.acknowledged.filter((id) => !state.flight?.replaced?.includes(id));
  const sentAtMs = state.flight?.sentAtMs ?? 0;
  if (acknowledged.length + revoked.length + leases.length === 0) {
    state.quietUntilMs = sentAtMs + EMPTY_REPLY_GAP_MS;
  }
  const taskMs = meanTaskMs(acknowledged.flatMap((id) => state.outbox.get(id)?.report ?? []));
  if (acknowledged.length > 0) state.busyUntilMs = sentAtMs + busyGapMs(taskMs, heartbeatMs);
  const known = new Set([...heldIds(state), ...state.outbox.keys()]);
  // A revoked attempt's report is still sent, since a late result may count.
  const halted = revoked.filter((attemptId) => !state.outbox.has(attemptId));
  const instructions = [...drop(state, [...acknowledged, ...halted]), ...widen(state)];
  deferUnacknowledged(state, nowMs);
  state.toldCores = state.flight?.cores;
  state.flight = undefined;
  state.failures = 0;
  for (const lease of state.cores > 0 ? leases : []) {
    const bag = bags.find(({ id }) => id === lease.bagId);
    if (!bag || known.has(lease.attemptId)) continue;
    state.queue.push({ lease, bag });
  }
  // A server that had nothing more to give need not be asked again in a hurry.
  const half = leases.length > 0 ? Math.floor(state.queue.length / 2) : 0;
  const reserve = reserveOf(taskMs, state.cores, nowMs - sentAtMs);
  state.lowWater = Math.max(state.cores - 1, Math.min(half, reserve));
  return instructions;
}

function fail(state: HostState, failure: HostEvent & { type: 'failed' }, nowMs: number): void {
  const { jitter, rejection, retryAfterMs = 0 } = failure;
  if (rejection === undefined || !narrow(state, rejection)) {
    const ceilingMs = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** state.failures++);
    state.quietUntilMs = nowMs + retryAfterMs + (ceilingMs * (1 + jitter)) / 2;
  }
  state.flight = undefined;
  state.toldCores = undefined;
}

function apply(state: HostState, event: HostEvent, nowMs: number): Instruction[] {
  switch (event.type) {
    case 'cores':
      return setCores(state, event.cores, nowMs);
    case 'ended':
      putFirst(state, event.next);
      return [
        ...end(state, event.report, nowMs),
        ...(event.cores === undefined ? [] : setCores(state, event.cores, nowMs)),
      ];
    case 'delivered':
      return postLate(state, event.report, nowMs);
    case 'draining':
      state.draining = event.draining || undefined;
      return [];
    case 'replied':
      return accept(state, event.reply, nowMs);
    case 'failed':
      fail(state, event, nowMs);
      return event.disowned ? drop(state, [...heldIds(state), ...state.outbox.keys()]) : [];
    case 'woke':
      return [];
  }
}

function releaseQueue(state: HostState, nowMs: number): Instruction[] {
  return state.queue.splice(0).map(({ lease: { attemptId } }) => {
    const report = { attemptId, outcome: 'released' } as const;
    state.outbox.set(attemptId, { report, sinceMs: nowMs });
    return { type: 'post', report };
  });
}

function fillCores(state: HostState, nowMs: number): Instruction[] {
  if (state.draining) return releaseQueue(state, nowMs);
  return state.queue.splice(0, state.cores - state.running.size).map((assignment) => {
    state.running.add(assignment.lease.attemptId);
    return { type: 'run', assignment };
  });
}

/** Updates `state` in place, and returns what must now be done, in order. */
export function transition(state: HostState, event: HostEvent, nowMs: number): Instruction[] {
  return [...apply(state, event, nowMs), ...fillCores(state, nowMs), ...nextSync(state, nowMs)];
}
