import type { Assignment, Problem } from '../problem.ts';

/** Which machine has each task, kept so that a move takes constant time. */
export class Allocation {
  /** -1 for a task that has none. */
  readonly machineOf: Int32Array;
  readonly tasksOn: readonly number[][];
  /** When each machine is through with its tasks. */
  readonly ends: Float64Array;
  readonly #placeOf: Int32Array;
  readonly #problem: Problem;

  constructor(problem: Problem) {
    this.#problem = problem;
    this.machineOf = new Int32Array(problem.expected.length).fill(-1);
    this.#placeOf = new Int32Array(problem.expected.length);
    this.tasksOn = problem.ready.map(() => []);
    this.ends = Float64Array.from(problem.ready);
  }

  time(task: number, machine: number): number {
    return this.#problem.expected[task]?.[machine] as number;
  }

  end(machine: number): number {
    return this.ends[machine] as number;
  }

  move(task: number, to: number): void {
    const from = this.machineOf[task] as number;
    if (from >= 0) {
      const others = this.tasksOn[from] as number[];
      const place = this.#placeOf[task] as number;
      const last = others.pop() as number;
      if (last !== task) others[place] = last;
      this.#placeOf[last] = place;
      this.ends[from] = this.end(from) - this.time(task, from);
    }
    this.machineOf[task] = to;
    this.#placeOf[task] = (this.tasksOn[to] as number[]).push(task) - 1;
    this.ends[to] = this.end(to) + this.time(task, to);
  }

  makespan(): number {
    let latest = 0;
    for (let machine = 0; machine < this.ends.length; machine++) {
      if (this.tasksOn[machine]?.length) latest = Math.max(latest, this.end(machine));
    }
    return latest;
  }
}

/** Each machine runs its tasks in the order given. */
export function timetable({ expected, ready }: Problem, machineOf: Int32Array): Assignment[] {
  const free = [...ready];
  return [...machineOf].flatMap((machine, task) => {
    if (machine < 0) return [];
    const start = free[machine] ?? 0;
    const end = start + (expected[task]?.[machine] ?? 0);
    free[machine] = end;
    return [{ task, machine, start, end }];
  });
}
