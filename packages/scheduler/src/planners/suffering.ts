import type { Schedule } from './schedule.ts';

export interface Suffering {
  readonly task: number;
  /** The machine that would complete the task first. */
  readonly machine: number;
  /** How much later it would be completed at any other site. */
  readonly loss: number;
}

/** Without `sites`, every machine is a site. */
export function sufferingOf(
  schedule: Schedule,
  task: number,
  sites?: readonly number[],
): Suffering {
  const machine = schedule.soonest(task);
  const times = schedule.times(task);
  let elsewhere = Number.POSITIVE_INFINITY;
  for (let other = 0; other < times.length; other++) {
    if (sites ? sites[other] === sites[machine] : other === machine) continue;
    const end = (schedule.free[other] ?? 0) + (times[other] ?? 0);
    if (end < elsewhere) elsewhere = end;
  }
  return { task, machine, loss: elsewhere - schedule.completion(task, machine) };
}
