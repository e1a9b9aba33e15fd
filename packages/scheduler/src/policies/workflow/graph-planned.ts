// Makes a policy of a workflow planner. Only offers are reserved: blocked tasks are planned so that
// the offers are placed with them in mind, and are planned again when their parents let them go.
import type { Host, Task } from '@tabgrid/core';
import { sort } from 'd3-array';
import { pathCostLeft } from '../../estimates.ts';
import type { Assignment } from '../../planners/problem.ts';
import type { Policy, Situation } from '../../policy.ts';
import { planned } from '../planned.ts';
import { windowProblem } from './window-problem.ts';

interface GraphPlanned extends Pick<Policy, 'name' | 'summary' | 'rank' | 'arrange' | 'seesGraph'> {
  planner(
    problem: ReturnType<typeof windowProblem>,
    hosts: readonly Host[],
    at: Situation,
  ): Assignment[];
}

/** For planners that go by the longest path, and so need those tasks in their window. */
export const longestPathFirst: Pick<Policy, 'rank' | 'arrange' | 'seesGraph'> = {
  seesGraph: true,
  rank: (_cost, pathCost) => -pathCost,
  arrange: (offers, { bag }) =>
    bag.isWorkflow ? sort(offers, (task) => -pathCostLeft(task)) : offers,
};

/** A task has come on offer since the plan was made, or a host that it counts on is late or gone. */
function isOutdated(offers: readonly Task[], { ledger, bag, crowd }: Situation): boolean {
  const { round } = ledger.memory(bag);
  if (round === null) return true;
  const isLate = (task: Task): boolean =>
    (task.reservedUntil ?? Number.POSITIVE_INFINITY) <= ledger.now;
  if (
    offers.some(
      (task) => isLate(task) || (task.reservedFor === null && task.stateSince > round.madeAt),
    )
  ) {
    return true;
  }
  // A large crowd is a sample, from which a host may be missing at every sync.
  if (ledger.now - round.madeAt < ledger.rules.heartbeatMs) return false;
  const present = new Set(crowd.map((host) => host.id));
  return offers.some(({ reservedFor }) => reservedFor !== null && !present.has(reservedFor));
}

export function graphPlanned({ planner, ...described }: GraphPlanned): Policy {
  const policy = planned({
    ...described,
    isOutdated,
    planner: (problem, hosts, at, offers) =>
      planner(windowProblem(problem, hosts, at, offers), hosts, at).filter(
        ({ task }) => task < offers.length,
      ),
  });
  // Without a new plan, tasks with lapsed reservations would go first and delay the critical path.
  return { ...policy, replansLate: true };
}
