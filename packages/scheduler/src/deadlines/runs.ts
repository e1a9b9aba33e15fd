// The runs that a task still needs, each matched with what was booked for it last time.
import {
  type Booking,
  type CoreTime,
  type Host,
  isTrustedFor,
  isVerified,
  leasedAttempts,
  needsAnotherBallot,
  type Opening,
  openingFor,
  quorumOf,
  racesOf,
  resultsOf,
  type Task,
} from '@tabgrid/core';
import { least, range } from 'd3-array';
import type { Situation } from '../policy.ts';
import type { Lanes } from './lanes.ts';

export interface Run {
  readonly task: Task;
  /** All runs of the same task, this one included. */
  readonly team: Run[];
  /** Set once the run is leased. */
  readonly ballot?: number;
  readonly last?: Booking;
  primary: Booking['primary'];
  backup: Booking['backup'];
}

function votesOwed(task: Task, cast: number, { ledger, bag }: Situation): number {
  if (task.state === 'running' && !needsAnotherBallot(ledger, task)) return 0;
  // Near a bag's end `adaptive` checks every result.
  return Math.max(1, (quorumOf(bag) ?? 2) - cast);
}

export function runsOf(task: Task, last: readonly Booking[], lanes: Lanes, at: Situation): Run[] {
  const team: Run[] = [];
  for (const { ballot, attempts } of racesOf(task)) {
    const places = attempts.map((attempt) => lanes.places.get(attempt) as CoreTime);
    const primary = least(places, ({ to }) => to) as CoreTime;
    const own = last.find((booking) => booking.primary?.hostId === primary.hostId);
    team.push({ task, team, ballot, last: own, primary, backup: null });
  }
  const results = resultsOf(task);
  const spoken = [...results, ...leasedAttempts(task)].map(({ hostId }) => hostId);
  const open = last.filter(({ primary }) => primary && !spoken.includes(primary.hostId));
  for (const i of range(votesOwed(task, results.length + team.length, at))) {
    team.push({ task, team, last: open[i], primary: null, backup: null });
  }
  return team;
}

const isTrusted = (place: CoreTime | null, { ledger, bag }: Situation): boolean =>
  place !== null && isTrustedFor(ledger.host(place.hostId), bag);

/** A trusted host's result needs no other vote. */
export function isNeeded({ primary, team }: Run, at: Situation): boolean {
  return primary !== null || !team.some((other) => isTrusted(other.primary, at));
}

/** The host's opening for the run's primary, or for its backup if the primary is booked. */
export function openingOf(run: Run, host: Host, at: Situation): Opening | undefined {
  const { ledger, bag, crowd } = at;
  const isTeamMate = run.team.some(
    ({ primary }) => primary && ledger.host(primary.hostId).ownerId === host.ownerId,
  );
  const fallsShort = isVerified(bag) && isTrusted(run.primary, at) && !isTrustedFor(host, bag);
  if (isTeamMate || fallsShort) return undefined;
  return openingFor(ledger, run.task, host, crowd, run.ballot);
}
