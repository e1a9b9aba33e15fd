// Plays the running bags forward on the hosts that are present. Work flows at a steady rate until a
// bag ends, runs out of money or lets go of the cores that it holds. The cores are then shared anew.
import { HOUR_MS, toNanos } from '@tabgrid/core';
import { sum } from 'd3-array';
import { allot } from './allot.ts';
import type { Demand, Means } from './demand.ts';

export interface Flow {
  readonly cores: number;
  /** For each millisecond: the work that is settled, and the money that is spent. */
  readonly workMs: number;
  readonly nanos: number;
}

export interface Course {
  /** From now until its work has run out. Infinite if it never does. */
  endsInMs: number;
  workMs: number;
  nanos: number;
  /** The work that is settled before its deadline. */
  timelyWorkMs: number;
  /** Whether its money ran out while it still had work. */
  isBroke: boolean;
}

/** Among many bags, the cores are shared anew only once this part of them has had a change. */
const PART_FOR_A_STEP = 1 / 8;
/** A budget that is short by no more than this part is short only by rounding. */
const ROUNDING = 1e-9;

export function flowsOf({ supplies }: Means, demands: readonly Demand[]): Flow[] {
  const cores = supplies.map((supply) => supply.cores);
  return allot(demands, cores).map((own, at) => {
    const { runsOfKind, efficiency } = demands[at] as Demand;
    const busy = (kind: number): number => efficiency * (own[kind] ?? 0);
    return {
      cores: sum(own),
      workMs: sum(
        supplies,
        (s, kind) => (busy(kind) * s.speed) / s.cores / (runsOfKind[kind] ?? 1),
      ),
      nanos: sum(supplies, ({ price }, kind) => (busy(kind) * toNanos(price)) / HOUR_MS),
    };
  });
}

interface Player {
  demand: Demand;
  readonly course: Course;
}

/** How long until each change, at this flow. */
function changesOf({ demand, course }: Player, flow: Flow, nowMs: number) {
  const never = Number.POSITIVE_INFINITY;
  const workLeftMs = demand.workMs - course.workMs;
  return {
    end: workLeftMs > 0 ? workLeftMs / flow.workMs : 0,
    broke:
      flow.nanos > 0 ? ((1 + ROUNDING) * demand.moneyNanos - course.nanos) / flow.nanos : never,
    release: demand.heldCores > 0 ? Math.max(0, demand.heldMs - nowMs) : never,
  };
}

function advance(means: Means, player: Player, flow: Flow, nowMs: number, stepMs: number): void {
  const { demand, course } = player;
  const { end, broke, release } = changesOf(player, flow, nowMs);
  const ranMs = Math.min(stepMs, end, broke);
  const dueInMs = (demand.bag.deadlineAt ?? 0) - means.ledger.now - nowMs;
  course.timelyWorkMs += flow.workMs * Math.max(0, Math.min(ranMs, dueInMs));
  if (!Number.isFinite(ranMs)) return;
  course.workMs += flow.workMs * ranMs;
  course.nanos += flow.nanos * ranMs;
  if (release <= stepMs) player.demand = { ...player.demand, heldCores: 0 };
  if (end === ranMs) course.endsInMs = nowMs + end;
  else if (broke === ranMs) {
    course.isBroke = true;
    const mostOfKind = demand.mostOfKind.map((most, kind) =>
      means.supplies[kind]?.price || demand.lacksFreeVoters ? 0 : most,
    );
    player.demand = { ...player.demand, mostOfKind };
  }
}

/** In the order of `demands`. */
export function play(means: Means, demands: readonly Demand[]): Course[] {
  const endsInMs = Number.POSITIVE_INFINITY;
  const players = demands.map((demand) => ({
    demand,
    course: { endsInMs, workMs: 0, nanos: 0, timelyWorkMs: 0, isBroke: false },
  }));
  let active = players;
  for (let nowMs = 0; Number.isFinite(nowMs) && active.length > 0; ) {
    const flows = flowsOf(
      means,
      active.map(({ demand }) => demand),
    );
    const soonest = active
      .map((each, at) => Math.min(...Object.values(changesOf(each, flows[at] as Flow, nowMs))))
      .filter(Number.isFinite)
      .sort((a, b) => a - b);
    const stepMs = soonest[Math.floor(PART_FOR_A_STEP * soonest.length)] ?? endsInMs;
    for (const [at, each] of active.entries())
      advance(means, each, flows[at] as Flow, nowMs, stepMs);
    nowMs += stepMs;
    active = active.filter(({ course }) => !Number.isFinite(course.endsInMs));
  }
  return players.map(({ course }) => course);
}
