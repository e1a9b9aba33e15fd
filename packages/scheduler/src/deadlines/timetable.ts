import {
  type Bag,
  type Booking,
  meanCost,
  type Task,
  type Timetable,
  waitingTasks,
  workMs,
} from '@tabgrid/core';
import { min, rollup, sum } from 'd3-array';
import type { Policy, Situation } from '../policy.ts';
import type { BackupOrder } from './backup.ts';
import { Draft } from './draft.ts';

/**
 * A timetable covers only a bag's last tasks. A task lost earlier still has time to be run again.
 */
export const TIMETABLE_TASKS = 256;
/** Shorter tasks go out in batches, and cost less to run again than to book. */
const LEAST_TASK_MS = 1_000;

/** In rising order. An `unprotected` task ends in time only if its host stays. */
export const Standing = { late: 0, unprotected: 1, admitted: 2 } as const;

export function keepsTimetable(
  policy: Policy,
  bag: Bag,
): policy is Policy & { backups: BackupOrder } {
  return (
    policy.backups !== undefined &&
    bag.unitMs !== null &&
    bag.blocked === 0 &&
    waitingTasks(bag) + bag.running <= TIMETABLE_TASKS &&
    workMs(bag, meanCost(bag)) >= LEAST_TASK_MS
  );
}

export function endsInTime({ primary }: Booking, { deadlineAt }: Bag): boolean {
  return primary !== null && (deadlineAt === null || primary.to <= deadlineAt);
}

/** Each task's standing, by its index: the worst among its runs. */
export function standingsOf(bookings: readonly Booking[], bag: Bag): Map<number, number> {
  const ofRun = (booking: Booking): number => {
    if (!endsInTime(booking, bag)) return Standing.late;
    return booking.backup ? Standing.admitted : Standing.unprotected;
  };
  return rollup(
    bookings,
    (runs) => min(runs, ofRun) ?? Standing.late,
    ({ task }) => task,
  );
}

/** A new timetable may do better for a task that is not admitted, or for a core that has no work. */
function isWorthTrying(
  { triedAt, bookings }: Timetable,
  { ledger, bag, crowd }: Situation,
): boolean {
  if (ledger.now - triedAt < ledger.rules.heartbeatMs) return false;
  if (bookings.some(({ backup }) => !backup)) return true;
  const used = new Set(bookings.map(({ primary }) => `${primary?.hostId}/${primary?.core}`));
  const isQueued = waitingTasks(bag) > 0 || bookings.length > bag.running;
  return isQueued && used.size < sum(crowd, (host) => host.freeAt.length);
}

/**
 * Updates the bag's timetable for `tasks`, which are all of its unfinished tasks. A finished task's
 * backup is thereby released. Now and then a timetable is drafted from nothing. The draft replaces
 * the old timetable unless some task's standing would fall. This changes no record.
 */
export function revise(tasks: readonly Task[], order: BackupOrder, at: Situation): Timetable {
  const { ledger, bag } = at;
  const last = ledger.memory(bag).timetable;
  const kept = last && { ...last, bookings: new Draft(tasks, at).keepLast().complete(order) };
  if (kept && !isWorthTrying(kept, at)) return kept;

  const fresh = new Draft(tasks, at).complete(order);
  const offered = standingsOf(fresh, bag);
  const promised = [...standingsOf(kept?.bookings ?? [], bag)];
  const isWorse = promised.some(([task, standing]) => (offered.get(task) ?? 0) < standing);
  return { triedAt: ledger.now, bookings: kept && isWorse ? kept.bookings : fresh };
}
