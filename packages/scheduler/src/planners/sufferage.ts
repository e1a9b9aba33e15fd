// Sufferage, in passes: every task claims its best machine, and each machine goes to the claimant
// that would lose most without it.
import type { Assignment, Problem } from './problem.ts';
import { Schedule } from './schedule.ts';
import { type Suffering, sufferingOf } from './suffering.ts';

export function sufferage(problem: Problem): Assignment[] {
  const schedule = new Schedule(problem);
  const unplanned = new Set(schedule.tasks);
  while (unplanned.size > 0) {
    const claims = new Map<number, Suffering>();
    for (const task of unplanned) {
      const claim = sufferingOf(schedule, task);
      if (claim.loss > (claims.get(claim.machine)?.loss ?? -1)) claims.set(claim.machine, claim);
    }
    for (const { task, machine } of claims.values()) {
      schedule.assign(task, machine);
      unplanned.delete(task);
    }
  }
  return schedule.plan;
}
