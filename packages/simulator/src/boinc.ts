// BOINC's two rules, as baselines. They exist only here: nobody should choose them for a real bag.
import { endAttempt, isFinal, isShared, lineageOf, resultsOf } from '@tabgrid/core';
import type { Inbox } from '@tabgrid/engine';
import { NUMBER_INBOX } from './inbox.ts';
import type { MemoryStore } from './store/memory-store.ts';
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
  if (!world.scenario.faults) world.idleBeatMs = Math.max(store.rules.heartbeatMs, deadlineMs / 4);
  world.persists = ({ task }) => !isFinal(task);
  server.onCommit(({ leased, changed, wakeups }) => {
    // A host is not told that it has missed a deadline. Woken, it would be first to ask for the task.
    for (const { attempts } of changed) {
      for (const { state, hostId } of attempts)
        if (state === 'lost') wakeups.hostIds.delete(hostId);
    }
    for (const claim of leased) {
      server.at(agenda.now + deadlineMs, () => {
        if (isFinal(claim.task)) return;
        server.transact(() => endAttempt(store, claim, 'lost'));
        if (claim.task.state === 'waiting') server.offer(1);
      });
    }
  });
}

/**
 * Adaptive replication, over a bag with a quorum of 2: after 10 valid results in a row, a host's
 * result is checked with the chance 1/n. An unchecked result counts as valid and is never recalled.
 */
export function replicateAdaptively(store: MemoryStore): Inbox {
  // BOINC never reopens a result that it has accepted.
  store.recall = (): void => {};
  const streaks = new Map<number, number>();
  const streakOf = (id: number): number => streaks.get(id) ?? 0;
  let wasTrusted = false;

  return {
    ...NUMBER_INBOX,
    admit(delivery) {
      const { task, attempt } = delivery.claim;
      const host = store.host(attempt.hostId);
      const streak = Math.min(...lineageOf(attempt).map(streakOf));
      const isFirstResult = delivery.report.outcome === 'result' && resultsOf(task).length === 0;
      wasTrusted = host.trusted;
      // Core needs no second vote from a trusted host, so the host is trusted for this one report.
      if (isFirstResult && streak >= TRUSTED_STREAK && store.random() >= 1 / streak) {
        host.trusted = true;
        attempt.start &&= { ...attempt.start, trusted: true };
      }
      return NUMBER_INBOX.admit(delivery);
    },
    keep({ claim: { task, attempt } }) {
      store.host(attempt.hostId).trusted = wasTrusted;
      for (const result of task.state === 'done' ? resultsOf(task) : []) {
        if (result.verdict !== 'valid' && isShared(result)) continue;
        for (const id of lineageOf(result))
          streaks.set(id, result.verdict === 'valid' ? streakOf(id) + 1 : 0);
      }
    },
  };
}
