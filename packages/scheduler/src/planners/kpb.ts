// K-Percent Best: MCT among the k% of machines that run the task fastest, and at least one.
import type { Planner } from './problem.ts';
import { inOrder } from './schedule.ts';

export const KPB_PERCENT = 20;

export function kpb(percent = KPB_PERCENT): Planner {
  return (problem) =>
    inOrder(problem, (task, schedule) => {
      const times = schedule.times(task);
      const able = [...times.keys()].filter((machine) => Number.isFinite(times[machine]));
      return able
        .sort((a, b) => (times[a] ?? 0) - (times[b] ?? 0))
        .slice(0, Math.max(1, Math.floor((percent * able.length) / 100)))
        .reduce((best, machine) => {
          const later = schedule.completion(task, machine) - schedule.completion(task, best);
          return (later || machine - best) < 0 ? machine : best;
        });
    });
}
