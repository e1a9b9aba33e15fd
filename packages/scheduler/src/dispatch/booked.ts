// Leases tasks by a timetable, in place of the queue. All tasks share one deadline, so a core may
// start its next primary as soon as it is free. An early start can delay the core's backups, but
// never past the end of the core's last slot.
import {
  type Bag,
  type Booking,
  type Claim,
  type Host,
  leasedAttempts,
  openingFor,
  racesOf,
  type Task,
  waitingTasks,
} from '@tabgrid/core';
import { group, index, least, sort } from 'd3-array';
import type { BackupOrder } from '../deadlines/backup.ts';
import { slotMs } from '../deadlines/lanes.ts';
import { endsInTime, revise, TIMETABLE_TASKS } from '../deadlines/timetable.ts';
import type { Situation } from '../policy.ts';
import { grant } from './grant.ts';
import { hasRoom, idleCores } from './load.ts';
import type { Window } from './window.ts';

/** The windows that hold all unfinished tasks of a bag that keeps a timetable. */
export function timetableWindows(bag: Bag): Window[] {
  const waiting = waitingTasks(bag) > 0 ? (['returned', 'untried'] as const) : [];
  return [...waiting, 'running' as const].map((queue) => ({ bag, queue, limit: TIMETABLE_TASKS }));
}

type Tasks = ReadonlyMap<number, Task>;

/** For each core that runs no primary, the primary that it should start now. */
function dueRuns(bookings: readonly Booking[], tasks: Tasks, bag: Bag): Booking[] {
  const isUnderWay = ({ task, primary }: Booking): boolean =>
    leasedAttempts(tasks.get(task) as Task).some(({ hostId }) => hostId === primary?.hostId);
  const coreOf = (place: Booking['primary']): string => `${place?.hostId}/${place?.core}`;
  const insuring = new Set(bookings.map(({ backup }) => coreOf(backup)));
  const booked = bookings.filter(({ primary }) => primary);
  return [...group(booked, ({ primary }) => coreOf(primary))].flatMap(([core, runs]) => {
    const next = least(runs, ({ primary }) => primary?.from);
    if (!next || runs.some(isUnderWay)) return [];
    // A run that is late anyway must not make a backup late as well.
    return endsInTime(next, bag) || !insuring.has(core) ? [next] : [];
  });
}

/** Copies a run that has no backup, if an unbooked core would finish the run sooner. */
function* rescue(
  bookings: readonly Booking[],
  tasks: Tasks,
  asking: readonly Host[],
  at: Situation,
): Generator<Claim[]> {
  const { ledger, bag, crowd } = at;
  const places = bookings.flatMap(({ primary, backup }) => [primary, backup]);
  const hasSpareCore = (host: Host): boolean => {
    const cores = new Set(
      places.filter((each) => each?.hostId === host.id).map((each) => each?.core),
    );
    return idleCores(host) > 0 && cores.size < host.cores;
  };
  const spare = new Set(asking.filter(hasSpareCore));
  const exposed = bookings.filter(({ backup }) => !backup);
  for (const { task: taskIndex, primary } of sort(exposed, (each) => -(each.primary?.to ?? 0))) {
    const task = tasks.get(taskIndex) as Task;
    const race = racesOf(task).find(({ attempts }) =>
      attempts.some(({ hostId }) => hostId === primary?.hostId),
    );
    if (!race || !primary) continue;
    for (const host of spare) {
      const opening = openingFor(ledger, task, host, crowd, race.ballot);
      const copyMs = opening && slotMs(bag, task, host, opening.start) + ledger.rules.heartbeatMs;
      if (!copyMs || ledger.now + copyMs >= primary.to || idleCores(host) === 0) continue;
      spare.delete(host);
      const claim = grant(task, host, at, race.ballot);
      if (claim) yield [claim];
      break;
    }
  }
}

function* leaseBooked(
  bookings: readonly Booking[],
  tasks: Tasks,
  asking: readonly Host[],
  at: Situation,
): Generator<Claim[]> {
  const { ledger, bag } = at;
  for (const { task: taskIndex, primary } of dueRuns(bookings, tasks, bag)) {
    const task = tasks.get(taskIndex) as Task;
    const host = asking.find(({ id }) => id === primary?.hostId);
    const claim = host && hasRoom(ledger, host) && grant(task, host, at);
    if (claim) yield [claim];
    else if (primary && task.state === 'waiting' && task.reservedFor === null) {
      // A reservation wakes the booked host's poll.
      task.reservedFor = primary.hostId;
      task.reservedUntil = ledger.now + 2 * ledger.rules.heartbeatMs;
      ledger.touch(task);
    }
  }
  yield* rescue(bookings, tasks, asking, at);
}

/**
 * Revises the bag's timetable. The returned generator makes each lease only when it is advanced.
 */
export function* bookedTurn(
  order: BackupOrder,
  asking: readonly Host[],
  at: Situation,
): Generator<Window, Generator<Claim[]>, Task[]> {
  const tasks: Task[] = [];
  for (const window of timetableWindows(at.bag)) tasks.push(...(yield window));
  const timetable = revise(tasks, order, at);
  at.ledger.memory(at.bag).timetable = timetable;
  const byIndex = index(tasks, (task) => task.index);
  return leaseBooked(timetable.bookings, byIndex, asking, at);
}
