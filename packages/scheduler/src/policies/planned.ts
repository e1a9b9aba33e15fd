// Makes a policy of a planner. The published planners plan a whole bag once, for hosts that never
// change. Here a window of the bag is planned, and planned again when a host runs out.
import { type Host, type Task, waitingTasks } from '@tabgrid/core';
import { rollup, sort } from 'd3-array';
import { idleCores } from '../dispatch/load.ts';
import { isOpenTo } from '../dispatch/reservations.ts';
import type { Placement, Policy, Situation } from '../policy.ts';
import { completionMs, endsWithin } from './outlook.ts';
import { type CorePlanner, planOnCores } from './planning.ts';

interface Planned extends Pick<Policy, 'name' | 'summary' | 'rank' | 'arrange' | 'seesGraph'> {
  readonly planner: CorePlanner;
  /** The planner leaves hosts idle on purpose, however many tasks there are. */
  readonly choosy?: boolean;
  /** Whether to plan again though no host has run out. */
  readonly isOutdated?: (offers: readonly Task[], at: Situation) => boolean;
}

function hasRunOut(offers: readonly Task[], host: Host): boolean {
  const reserved = offers.filter((task) => task.reservedFor === host.id);
  return reserved.length < Math.max(1, idleCores(host));
}

/**
 * Whether the last plan is recent and untouched. A host that the plan left out asks at every
 * heartbeat, and must not cause a new plan each time.
 */
function isFresh(offers: readonly Task[], { ledger, bag }: Situation): boolean {
  const { round } = ledger.memory(bag);
  return (
    round !== null &&
    ledger.now - round.madeAt < ledger.rules.heartbeatMs &&
    offers.filter((task) => task.reservedFor !== null).length === round.size &&
    offers.every((task) => task.reservedFor !== null || task.stateSince < round.madeAt)
  );
}

/**
 * A plan of one window gives a slow core nothing, though a plan of the whole bag would use it. So
 * an idle core takes the last task that is queued for another core, if it can finish that task
 * before the bag ends.
 */
function fillIdleCores(plan: Placement[], at: Situation): void {
  const planned = rollup(
    plan,
    (placements) => placements.length,
    ({ host }) => host,
  );
  for (const host of at.crowd) {
    for (let idle = idleCores(host) - (planned.get(host) ?? 0); idle > 0; idle--) {
      const last = plan.findLastIndex(
        ({ task, startMs }) => startMs > 0 && Number.isFinite(completionMs(task, host, at)),
      );
      const task = plan[last]?.task;
      if (!task || endsWithin(completionMs(task, host, at), at)) break;
      plan[last] = { task, host, startMs: 0 };
    }
  }
}

export function planned({ planner, choosy, isOutdated, ...described }: Planned): Policy {
  const policy: Policy = {
    ...described,
    plannedOnly: true,

    plan(offers, asking, at) {
      const isWanted = asking.some((host) => hasRunOut(offers, host)) && !isFresh(offers, at);
      if (!isWanted && !isOutdated?.(offers, at)) return undefined;
      const plan = planOnCores(planner, offers, at);
      if (!choosy && waitingTasks(at.bag) > plan.length) fillIdleCores(plan, at);
      return plan;
    },

    // Reservations lapse in the order of their planned starts.
    pick: (offers, host, at) =>
      sort(
        [...offers].filter((task) => isOpenTo(policy, task, host, at)),
        (task) => task.reservedUntil,
      ),
  };
  return policy;
}
