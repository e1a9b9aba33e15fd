// The server refuses a sync as a whole, without saying which report is at fault. Halving finds it.
import { MAX_HELD } from '@tabgrid/core';
import type { HostState, Instruction } from './state.ts';

const REASON_LENGTH = 500;

/** Returns false when the request had no report to blame, so that there is nothing to narrow. */
export function narrow(state: HostState, reason: string): boolean {
  const [first, ...others] = state.flight?.reported ?? [];
  state.accused = first && others.length === 0 ? { attemptId: first, reason } : undefined;
  // After one report comes a request with none: if that is refused too, no report was at fault.
  state.batch = first ? Math.floor((others.length + 1) / 2) : MAX_HELD;
  return first !== undefined;
}

/** A sync has been accepted. If all that it left out was the accused report, that one is cleared. */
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
