import type { Attempt } from '../ledger/records.ts';

export type Lineage = readonly number[];

/** The owners whose checkpoints went into an attempt, and the one that ran it. */
export function lineageOf({ start, ownerId }: Pick<Attempt, 'start' | 'ownerId'>): Lineage {
  if (!start) return [ownerId];
  return start.lineage.includes(ownerId) ? start.lineage : [...start.lineage, ownerId];
}

/** Whether another owner's work is in the attempt. If so, its own owner cannot be blamed for it. */
export function isShared(attempt: Pick<Attempt, 'start' | 'ownerId'>): boolean {
  return lineageOf(attempt).length > 1;
}

export function overlap(a: Lineage, b: Lineage): boolean {
  return a.some((ownerId) => b.includes(ownerId));
}
