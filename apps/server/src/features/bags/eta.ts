// The time that a bag has left, if the hosts that are present stay.
import type { BagStatus } from '@tabgrid/core';
import { meanTaskMs, type Prognosis, tasksLeft } from '@tabgrid/scheduler';
import type { BagRow } from '../../store/working-set.ts';

/** Hosts' speeds vary, so an ETA stays uncertain even when the tasks' times are well known. */
const LEAST_DOUBT = 0.1;

/** Two standard errors: of the mean that was measured, and of the mean of the tasks that are left. */
function doubtOf(bag: BagRow): number {
  const { unitMs, unitErrorMs, timedResults } = bag;
  const spread = unitMs && unitErrorMs !== null ? unitErrorMs / unitMs : 1;
  const parts = 1 / Math.max(1, timedResults) + 1 / tasksLeft(bag);
  return 1 + LEAST_DOUBT + 2 * spread * Math.sqrt(parts);
}

/**
 * The range holds the times by work and by the recent pace, which has copies and waiting in it. It is
 * widened by what is not known of the tasks' times.
 */
export function etaOf(
  bag: BagRow,
  prognosis: Prognosis | undefined,
): Pick<BagStatus, 'etaSeconds' | 'etaRange'> {
  if (bag.state === 'done') return { etaSeconds: 0, etaRange: { lowSeconds: 0, highSeconds: 0 } };
  const taskMs = meanTaskMs(bag);
  if (!prognosis || prognosis.endsInMs === null || taskMs === null) {
    return { etaSeconds: null, etaRange: null };
  }
  const { endsInMs, soonestMs, slowness, coreSpeed } = prognosis;
  const doubt = doubtOf(bag);
  const lowMs = (Math.min(endsInMs, soonestMs ?? endsInMs) * Math.min(1, slowness)) / doubt;
  // At the end some cores stand idle, while the others run one task more.
  const highMs = endsInMs * Math.max(1, slowness) * doubt + taskMs / coreSpeed;
  return {
    etaSeconds: endsInMs / 1000,
    etaRange: { lowSeconds: lowMs / 1000, highSeconds: highMs / 1000 },
  };
}
