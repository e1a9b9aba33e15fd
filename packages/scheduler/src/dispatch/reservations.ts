// A plan is a set of reservations that lapse, because hosts pull and may never come back.
import { type Host, openingFor, type Task } from '@tabgrid/core';
import type { Policy, Situation } from '../policy.ts';

function hasLapsed({ ledger }: Situation, task: Task): boolean {
  return task.reservedUntil !== null && task.reservedUntil <= ledger.now;
}

/**
 * Whether the reserved host still syncs. If so the estimate was wrong, and a new plan can do
 * better.
 */
function isOnlyLate({ ledger, crowd }: Situation, task: Task): boolean {
  const host = crowd.find(({ id }) => id === task.reservedFor);
  return host !== undefined && ledger.now - host.seenAt < 1.5 * ledger.rules.heartbeatMs;
}

/**
 * Asks the policy for a plan. A task whose reservation lapsed is left out, and any host may take
 * it.
 */
export function replan(
  policy: Policy,
  offers: readonly Task[],
  asking: readonly Host[],
  at: Situation,
): void {
  if (!policy.plan) return;
  const { ledger, bag, crowd } = at;
  const open = offers.filter(
    (task) => !hasLapsed(at, task) || (policy.replansLate && isOnlyLate(at, task)),
  );
  // Tasks that wait for another volunteer would otherwise fill every plan.
  const runnable = open.filter((task) =>
    crowd.some((host) => openingFor(ledger, task, host, crowd)),
  );
  const plan = policy.plan(runnable, asking, at);
  if (!plan) return;

  const placements = new Map(plan.map((placement) => [placement.task, placement]));
  for (const task of open) {
    const placement = placements.get(task);
    if (!placement && task.reservedFor === null) continue;
    task.reservedFor = placement?.host.id ?? null;
    task.reservedUntil = placement
      ? ledger.now + 1.5 * placement.startMs + 2 * ledger.rules.heartbeatMs
      : null;
    ledger.touch(task);
  }
  ledger.memory(bag).round = { madeAt: ledger.now, size: plan.length, doneBefore: bag.done };
}

export function isOpenTo(policy: Policy, task: Task, host: Host, at: Situation): boolean {
  if (task.reservedFor === null) return !policy.plannedOnly;
  return task.reservedFor === host.id || hasLapsed(at, task);
}
