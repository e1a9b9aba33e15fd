// Where a backup goes, after Zheng, Veeravalli and Tham (2007). Times are whole milliseconds.

interface Stretch {
  readonly from: number;
  readonly to: number;
}

export interface Slot extends Stretch {
  /** For a backup, the host of its primary. */
  readonly insures?: number;
}

/** A core that could take the backup, and the time that the task needs there. */
export interface Candidate {
  readonly slots: readonly Slot[];
  readonly timeMs: number;
}

export interface Backup extends Stretch {
  /** (e − overlap) / e. */
  readonly cost: number;
}

/** Negative when `a` is the better. */
export type BackupOrder = (a: Backup, b: Backup) => number;

export const leastCostFirst: BackupOrder = (a, b) => a.cost - b.cost || a.to - b.to;
export const earliestFirst: BackupOrder = (a, b) => a.to - b.to || a.cost - b.cost;

/** Adds a stretch to a union, given in the order of their starts. */
function extend(union: { from: number; to: number }[], { from, to }: Stretch): void {
  const last = union.at(-1);
  if (last && from <= last.to) last.to = Math.max(last.to, to);
  else union.push({ from, to });
}

function overlapMs(union: readonly Stretch[], from: number, to: number): number {
  let total = 0;
  for (const each of union) total += Math.max(0, Math.min(to, each.to) - Math.max(from, each.from));
  return total;
}

/**
 * The backups that start or end at an edge of the window or of a slot. By the paper's Lemma 2, no
 * other backup is better.
 */
function boundarySchedules(
  { slots, timeMs }: Candidate,
  window: Stretch,
  insures: number,
): Backup[] {
  const shared: Stretch[] = [];
  const taken: Stretch[] = [];
  for (const slot of slots.filter(({ to }) => to > window.from).sort((a, b) => a.from - b.from)) {
    // One failure starts all backups of that host's primaries, so those backups must not overlap.
    extend(slot.insures === undefined || slot.insures === insures ? taken : shared, slot);
  }
  const found: Backup[] = [];
  for (const edges of [window, ...shared, ...taken]) {
    for (const from of [edges.from, edges.to, edges.from - timeMs, edges.to - timeMs]) {
      const to = from + timeMs;
      const fits = from >= window.from && to <= window.to && Number.isFinite(to);
      if (fits && overlapMs(taken, from, to) === 0)
        found.push({ from, to, cost: (timeMs - overlapMs(shared, from, to)) / timeMs });
    }
  }
  return found;
}

/** The best backup within `window` for a primary on the host `insures`, if any fits. */
export function bestBackup<C extends Candidate>(
  candidates: readonly C[],
  window: Stretch,
  insures: number,
  order: BackupOrder,
): (Backup & { on: C }) | undefined {
  let best: (Backup & { on: C }) | undefined;
  for (const on of candidates) {
    for (const backup of boundarySchedules(on, window, insures)) {
      if (!best || order(backup, best) < 0) best = Object.assign(backup, { on });
    }
  }
  return best;
}
