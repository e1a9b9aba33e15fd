// BOINC's two rules, as baselines. They exist only here: nobody should choose them for a real bag.
import {
  type Claim,
  endAttempt,
  hearResult,
  isFinal,
  isShared,
  lineageOf,
  resultsOf,
} from '@tabgrid/core';
import type { MemoryStore } from './memory-store.ts';
import type { World } from './world.ts';

/** Deadlines to try, as multiples of a mean task's time at speed 1. The likeliest to be best come first. */
export const DEADLINE_FACTORS = [1, 0.5, 1.5, 2, 3, 4, 6, 10];
const TRUSTED_STREAK = 10;

/**
 * Deadline and reissue. The server does not act on a host's leaving: it gives the task to another
 * only at the deadline. The late host computes on, from its own checkpoint, and its result counts.
 */
export function reissueAtDeadline(world: World, deadlineMs: number): void {
  const { store, agenda, server } = world;
  store.queues.withholds = (task) =>
    task.attempts.some(
      ({ state, leasedAt }) => state === 'lost' && agenda.now < leasedAt + deadlineMs,
    );
  // Hosts idle through most of such a run. Each reissue wakes them, so their heartbeats only cost time.
  world.idleBeatMs = Math.max(store.rules.heartbeatMs, deadlineMs / 4);
  world.persists = ({ task }) => !isFinal(task);
  server.onLease = (claim) =>
    agenda.after(deadlineMs, () => {
      endAttempt(store, claim, 'lost');
      server.commit();
      if (claim.task.state === 'waiting') server.wake(1);
    });
}

/**
 * Adaptive replication, over a bag with a quorum of 2: after 10 valid results in a row, a host's
 * result is checked with the chance 1/n. An unchecked result counts as valid and is never recalled.
 */
export function replicateAdaptively(store: MemoryStore): World['hearResult'] {
  const streaks = new Map<number, number>();
  const streakOf = (id: number): number => streaks.get(id) ?? 0;

  return (claim: Claim, computeMs, answer) => {
    const { task, attempt } = claim;
    if (isFinal(task)) return;
    const streak = Math.min(...lineageOf(attempt).map(streakOf));
    const host = store.host(attempt.hostId);
    // Core takes a trusted host's result with no second vote, which is how one is let through here.
    const waived =
      resultsOf(task).length === 0 && streak >= TRUSTED_STREAK && store.random() >= 1 / streak;
    const { trusted } = host;
    host.trusted ||= waived;
    const start = attempt.start;
    if (waived && start) Object.assign(attempt, { start: { ...start, trusted: true } });
    hearResult(store, claim, computeMs, answer);
    host.trusted = trusted;

    for (const result of task.state === 'done' ? resultsOf(task) : []) {
      if (result.verdict !== 'valid' && isShared(result)) continue;
      for (const id of lineageOf(result))
        streaks.set(id, result.verdict === 'valid' ? streakOf(id) + 1 : 0);
    }
  };
}
