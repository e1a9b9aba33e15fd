// The cores of a timetable, each with the work that it has in hand.
import {
  type Attempt,
  type Bag,
  type Checkpoint,
  type Claim,
  type CoreTime,
  type Host,
  leasedAttempts,
  meanCost,
  speedOf,
  type Task,
  workMs,
} from '@tabgrid/core';
import { group, least, range, sort } from 'd3-array';
import { expectedMs, remainingMs } from '../estimates.ts';
import type { Situation } from '../policy.ts';
import type { Slot } from './backup.ts';

/** Beyond those in use, a timetable is offered this many cores. */
const SPARE_LANES = 256;
/** From one task's end to the next one's start. */
const TURNAROUND_MS = 200;

export interface Lane {
  readonly host: Host;
  readonly core: number;
  readonly slots: Slot[];
  /** The end of its last slot. */
  endAt: number;
}

/** Adds a margin of twice the mean error to a time. The margin is from 10% to 100% of the time. */
function padded({ unitMs, unitErrorMs }: Bag, timeMs: number): number {
  const margin = unitMs && unitErrorMs !== null ? (2 * unitErrorMs) / unitMs : 0.25;
  return Math.ceil(timeMs * (1 + Math.min(1, Math.max(0.1, margin))) + TURNAROUND_MS);
}

export function slotMs(bag: Bag, task: Task, host: Host, start: Checkpoint | null): number {
  return padded(bag, expectedMs(bag, task, host, start));
}

export function fill(lane: Lane, slot: Slot): CoreTime {
  lane.slots.push(slot);
  lane.endAt = Math.max(lane.endAt, slot.to);
  return { hostId: lane.host.id, core: lane.core, from: slot.from, to: slot.to };
}

export class Lanes {
  /** Where each leased attempt is. */
  readonly places = new Map<Attempt, CoreTime>();
  /** The lanes that may be booked. */
  readonly open: Lane[];
  readonly #at: Situation;
  readonly #openOf: Map<number, Lane[]>;
  readonly #bookedCores = new Map<string, number>();

  constructor(tasks: readonly Task[], at: Situation) {
    const { ledger, bag, crowd } = at;
    this.#at = at;
    const inUse = new Set<number | undefined>();
    for (const { task, primary, backup } of ledger.memory(bag).timetable?.bookings ?? []) {
      inUse.add(primary?.hostId).add(backup?.hostId);
      if (primary) this.#bookedCores.set(`${task}/${primary.hostId}`, primary.core);
    }
    const claims = tasks.flatMap((task) =>
      leasedAttempts(task).map((attempt) => ({ task, attempt })),
    );
    const held = group(claims, ({ attempt }) => ledger.host(attempt.hostId));
    for (const [host, its] of held) if (!crowd.includes(host)) this.#seat(host, its);

    const all = crowd.flatMap((host) => this.#seat(host, held.get(host) ?? []));
    const spare = sort(
      all.filter(({ host }) => !inUse.has(host.id)),
      ({ host, endAt }) => endAt + workMs(bag, meanCost(bag), speedOf(host)),
    );
    this.open = [...all.filter(({ host }) => inUse.has(host.id)), ...spare.slice(0, SPARE_LANES)];
    this.#openOf = group(this.open, ({ host }) => host.id);
  }

  /** The lane of a booked place, or undefined if the place's host has gone. */
  at(place: CoreTime | null | undefined): Lane | undefined {
    if (!place) return undefined;
    return this.#openOf.get(place.hostId)?.find(({ core }) => core === place.core);
  }

  #seat(host: Host, claims: readonly Claim[]): Lane[] {
    const { ledger, bag } = this.#at;
    const now = Math.ceil(ledger.now);
    const lanes = range(Math.max(1, host.freeAt.length)).map(
      (core): Lane => ({ host, core, slots: [], endAt: now }),
    );
    const booked = ({ task }: Claim): Lane | undefined =>
      lanes[this.#bookedCores.get(`${task.index}/${host.id}`) ?? -1];
    // Times count from the host's last sync. A silent host is not taken to have stalled until its
    // lease ends.
    const heardAt = Math.min(now, Math.ceil(host.seenAt) || now);
    const inOrder = sort(claims, ({ attempt }) => attempt.leasedAt);
    for (const claim of sort(inOrder, (each) => Number(!booked(each)))) {
      const own = booked(claim);
      const lane = own?.slots.length === 0 ? own : (least(lanes, (each) => each.endAt) as Lane);
      const startAt = lane.slots.length > 0 ? lane.endAt : heardAt;
      const to = Math.max(now + 1, startAt + padded(bag, remainingMs(ledger, claim, heardAt)));
      this.places.set(claim.attempt, fill(lane, { from: lane.endAt, to }));
    }
    if (host.held > claims.length) {
      // The host also holds other bags' attempts.
      const freeAt = sort(host.freeAt);
      for (const [i, lane] of sort(lanes, (each) => each.endAt).entries()) {
        const to = Math.ceil(freeAt[i] ?? 0);
        if (to > lane.endAt) fill(lane, { from: lane.endAt, to });
      }
    }
    return lanes;
  }
}
