import type { Assignment, Problem } from './problem.ts';

const NEVER = Number.POSITIVE_INFINITY;

/** A plan in the making. Every tie goes to the lower index. */
export class Schedule {
  readonly plan: Assignment[] = [];
  /** `r`: when each machine is next free. */
  readonly free: number[];
  /** The tasks that may run somewhere. */
  readonly tasks: readonly number[];
  readonly #expected: Problem['expected'];

  constructor({ expected, ready }: Problem) {
    this.#expected = expected;
    this.free = [...ready];
    this.tasks = expected.flatMap((times, task) => (times.some(Number.isFinite) ? [task] : []));
  }

  /** `e`: the task's time on each machine. */
  times(task: number): readonly number[] {
    return this.#expected[task] ?? [];
  }

  /** `ct`: when the machine would complete the task. */
  completion(task: number, machine: number): number {
    return (this.free[machine] ?? NEVER) + (this.times(task)[machine] ?? NEVER);
  }

  /** The machine that would complete the task first. */
  soonest(task: number): number {
    const times = this.times(task);
    let best = 0;
    let least = NEVER;
    for (let machine = 0; machine < times.length; machine++) {
      const end = (this.free[machine] ?? NEVER) + (times[machine] ?? NEVER);
      if (end < least) {
        best = machine;
        least = end;
      }
    }
    return best;
  }

  assign(task: number, machine = this.soonest(task)): void {
    const end = this.completion(task, machine);
    this.plan.push({ task, machine, start: this.free[machine] ?? 0, end });
    this.free[machine] = end;
  }
}

/** Plans the tasks one at a time, in the order given. */
export function inOrder(
  problem: Problem,
  choose: (task: number, schedule: Schedule) => number,
): Assignment[] {
  const schedule = new Schedule(problem);
  for (const task of schedule.tasks) schedule.assign(task, choose(task, schedule));
  return schedule.plan;
}
