// Lets a planner, which knows only a matrix of times, plan for the cores that are present.
import { type Host, openingFor, type Task } from '@tabgrid/core';
import { expectedMs } from '../estimates.ts';
import type { Planner } from '../planners/problem.ts';
import type { Placement, Situation } from '../policy.ts';

/** Planners take cubic time, so a plan covers at most this many tasks and this many cores. */
export const PLAN_SIZE = 128;

export function planOnCores(
  planner: Planner,
  offers: readonly Task[],
  { ledger, bag, crowd }: Situation,
  handicapMs: (host: Host) => number = () => 0,
): Placement[] {
  const cores = crowd
    .flatMap((host) =>
      host.freeAt.map((at) => ({ host, readyMs: Math.max(0, at - ledger.now) + handicapMs(host) })),
    )
    .sort((a, b) => a.readyMs - b.readyMs)
    .slice(0, PLAN_SIZE);
  const tasks = offers.slice(0, PLAN_SIZE);
  const expected = tasks.map((task) =>
    cores.map(({ host }) => {
      const opening = openingFor(ledger, task, host, crowd);
      return opening ? expectedMs(bag, task, host, opening.start) : Number.POSITIVE_INFINITY;
    }),
  );

  return planner({ expected, ready: cores.map((core) => core.readyMs) }).flatMap((assignment) => {
    const task = tasks[assignment.task];
    const host = cores[assignment.machine]?.host;
    return task && host ? [{ task, host, startMs: assignment.start - handicapMs(host) }] : [];
  });
}

export function hasReservation(offers: readonly Task[], host: Host): boolean {
  return offers.some((task) => task.reservedFor === host.id);
}
