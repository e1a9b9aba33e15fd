import { bisector } from 'd3-array';
import type { Assignment } from '../problem.ts';
import type { GraphProblem } from './graph.ts';

const NEVER = Number.POSITIVE_INFINITY;

interface Gap {
  readonly from: number;
  readonly to: number;
}

const byEnd = bisector((gap: Gap) => gap.to);

/** A workflow's plan in the making. */
export class Timetable {
  readonly plan: Assignment[] = [];
  readonly #problem: GraphProblem;
  readonly #placed: (Assignment | undefined)[];
  /** Each machine's idle stretches, in order. The last has no end. */
  readonly #gaps: Gap[][];

  constructor(problem: GraphProblem) {
    this.#problem = problem;
    this.#placed = problem.expected.map(() => undefined);
    this.#gaps = problem.ready.map((from) => [{ from, to: NEVER }]);
  }

  time(task: number, machine: number): number {
    return this.#problem.expected[task]?.[machine] ?? NEVER;
  }

  /** When the machine has ended all that is planned for it. */
  free(machine: number): number {
    return this.#gaps[machine]?.at(-1)?.from ?? NEVER;
  }

  /** When the data of the parents placed so far is on the machine, or without one, on any. */
  arrival(task: number, machine?: number): number {
    let latest = this.#problem.release?.[task] ?? 0;
    for (const edge of this.#problem.parents[task] ?? []) {
      const parent = this.#placed[edge.task];
      if (!parent) continue;
      latest = Math.max(latest, parent.end + (parent.machine === machine ? 0 : edge.transfer));
    }
    return latest;
  }

  /** The task in the machine's first gap that holds it. */
  inserted(task: number, machine: number): Assignment {
    const time = this.time(task, machine);
    const arrival = this.arrival(task, machine);
    const gaps = this.#gaps[machine] ?? [];
    for (let at = byEnd.left(gaps, arrival + time); at < gaps.length - 1; at++) {
      const { from, to } = gaps[at] as Gap;
      const start = Math.max(from, arrival);
      if (start + time <= to) return { task, machine, start, end: start + time };
    }
    const start = Math.max(this.free(machine), arrival);
    return { task, machine, start, end: start + time };
  }

  /** The task after all that is planned for the machine. */
  appended(task: number, machine: number): Assignment {
    const start = Math.max(this.free(machine), this.arrival(task, machine));
    return { task, machine, start, end: start + this.time(task, machine) };
  }

  /** The insertion with the least score, which is by default its end. A tie goes to the lower index. */
  best(task: number, score = ({ end }: Assignment): number => end): Assignment | undefined {
    let best: Assignment | undefined;
    let least = NEVER;
    for (let machine = 0; machine < this.#gaps.length; machine++) {
      if (this.time(task, machine) === NEVER) continue;
      const slot = this.inserted(task, machine);
      const scored = score(slot);
      if (scored >= least) continue;
      best = slot;
      least = scored;
    }
    return best;
  }

  place(slot: Assignment): void {
    const gaps = this.#gaps[slot.machine] ?? [];
    const at = byEnd.left(gaps, slot.end);
    const { from, to } = gaps[at] as Gap;
    const around = [
      { from, to: slot.start },
      { from: slot.end, to },
    ];
    gaps.splice(at, 1, ...around.filter((gap) => gap.from < gap.to));
    this.#placed[slot.task] = slot;
    this.plan.push(slot);
  }
}
