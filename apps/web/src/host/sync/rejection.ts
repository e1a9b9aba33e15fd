// The server refuses a sync as a whole, without saying which report is at fault. Halving finds it.
import { MAX_HELD } from '@tabgrid/core';
import type { HostState, Instruction } from './state.ts';

const REASON_LENGTH = 500;

/** Returns false when the request had no report to blame, so that there is nothing to narrow. */
export function narrow(state: HostState, reason: string): boolean {
  const [first, ...others] = state.flight?.reported ?? [];
  state.accused = first && others.length === 0 ? { attemptId: first, reason } : undefined;
  // A lone report that is refused is followed by a request with no reports. If that is refused too,
  // no report was at fault.
  state.batch = first ? Math.floor((others.length + 1) / 2) : MAX_HELD;
  return first !== undefined;
}

/**
 * Call when a sync is accepted. If the accused report was all that it left out, that report was at
 * fault, and an error takes its place.
 */
export function widen(state: HostState): Instruction[] {
  const { accused } = state;
  state.accused = undefined;
  state.batch = accused ? MAX_HELD : Math.min(MAX_HELD, 2 * state.batch);
  const entry = accused && state.outbox.get(accused.attemptId);
  if (!accused || !entry) return [];
  const { attemptId, reason } = accused;
  if (entry.standsIn || entry.report.outcome === 'released') {
    state.outbox.delete(attemptId);
    return [{ type: 'forget', attemptId, posted: true }];
  }
  const message = `The server refused this attempt's report: ${reason.slice(0, REASON_LENGTH)}`;
  entry.report = { attemptId, outcome: 'error', computeMs: 0, error: { message } };
  entry.standsIn = true;
  return [{ type: 'post', report: entry.report }];
}
