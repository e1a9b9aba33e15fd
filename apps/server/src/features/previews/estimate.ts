// How a bag that has not been submitted would go, on the hosts present and beside the running bags.
import {
  type Estimate,
  type EstimateRequest,
  newBag,
  parseVerify,
  suits,
  toNanos,
} from '@tabgrid/core';
import { deadlineAtOf } from '@tabgrid/core/deadline-text';
import {
  type Contender,
  type Prognosis,
  policyFor,
  policyNamed,
  prognose,
} from '@tabgrid/scheduler';
import type { Backend } from '../../store/backend.ts';
import { costLeftOf } from '../budgets/budget.ts';
import { capacityOf, takeCensus } from '../hosts/census.ts';
import { readField } from '../prognosis/field.ts';

/** No stored bag has this id. */
const DRAFT = 0;
/** Work of no length would have no pace. */
const LEAST_WORK_MS = 1;

export async function estimate(
  backend: Backend,
  projectId: number,
  work: EstimateRequest,
): Promise<Estimate> {
  const census = await takeCensus(backend);
  const { means, contenders, ticketsOf } = await readField(backend, { census });
  const { tasks, tickets, errorTarget, requires, atHome, budget } = work;
  const unitMs = Math.max(LEAST_WORK_MS, 1000 * work.workSeconds) / tasks;
  const bag = newBag({
    ...{ id: DRAFT, projectId, tickets, errorTarget, requires, atHome },
    policy: policyNamed(policyFor(work)).name,
    verify: parseVerify(work.verify),
    deadlineAt: work.deadline === undefined ? null : deadlineAtOf(work.deadline, backend.now()),
    timeoutMs: Number.POSITIVE_INFINITY,
    total: tasks,
    totalCost: tasks,
    budgetNanos: budget === undefined ? null : toNanos(budget),
  });
  const draft: Contender = {
    bag: { ...bag, unitMs },
    projectTickets: ticketsOf(projectId),
    votesCast: 0,
    absentVotes: 0,
    chainCost: 0,
    longestCost: (1000 * work.longestSeconds) / unitMs,
  };
  const beside = (rivals: Contender[]): Prognosis =>
    prognose(means, [...rivals, draft]).get(DRAFT) as Prognosis;
  const [shared, alone] = [beside(contenders), beside([])];
  const { hosts, cores } = capacityOf(census.filter((kind) => suits(kind, bag)));
  return {
    seconds: shared.endsInMs === null ? null : shared.endsInMs / 1000,
    obstacle: shared.obstacle,
    cost: costLeftOf(shared),
    runsPerTask: shared.runs,
    hosts,
    cores,
    share: shared.endsInMs ? Math.min(1, (alone.endsInMs ?? 0) / shared.endsInMs) : 1,
  };
}
