// Simulated annealing by moves and swaps. The makespan alone is a flat guide, since most changes
// leave it as it is. So the cost is the price of the time used, plus a fine on time past a target.
import type { Allocation } from './allocation.ts';
import type { Market } from './prices.ts';

/** A setting's first and last value. It changes geometrically. */
type Course = readonly [number, number];

export interface Cooling {
  /** In units of a mean task's price. */
  readonly temperature: Course;
  /** How many times dearer time is past the target. */
  readonly fine: Course;
}

/** How far the target lies from the best makespan yet, towards the lower bound. */
const AIM: Course = [0.5, 0.05];
const SWAP_CHANCE = 0.7;
/** A move that raises the cost by this many temperatures is rejected without a random draw. */
const HOPELESS = 15;

export class Annealing {
  best: Int32Array;
  makespan: number;
  readonly #plan: Allocation;
  readonly #market: Market;
  readonly #random: () => number;
  #fine = 0;
  #target = 0;

  constructor(plan: Allocation, market: Market, random: () => number) {
    this.#plan = plan;
    this.#market = market;
    this.#random = random;
    this.best = plan.machineOf.slice();
    this.makespan = plan.makespan();
  }

  /** `progress` goes from 0 to 1 over the cooling. */
  run(moves: number, cooling: Cooling, progress: number): void {
    const { meanPrice, lowerBound } = this.#market;
    const at = ([first, last]: Course): number => first * (last / first) ** progress;
    const temperature = meanPrice * at(cooling.temperature);
    this.#fine = at(cooling.fine);
    this.#target = this.makespan - at(AIM) * (this.makespan - lowerBound);
    for (let tried = 0; tried < moves; tried++) this.#tryMove(temperature);
  }

  #pick(from: readonly number[], draw = this.#random()): number {
    return from[Math.floor(draw * from.length)] as number;
  }

  #costOfAdding(machine: number, time: number): number {
    const { prices } = this.#market;
    const price = prices[machine] as number;
    const over = this.#plan.end(machine) - this.#target;
    const moreOver = Math.max(0, over + time) - Math.max(0, over);
    return price * time + this.#fine * (price + 1 / prices.length) * moreOver;
  }

  #tryMove(temperature: number): void {
    const plan = this.#plan;
    const task = this.#pick(this.#market.tasks);
    const from = plan.machineOf[task] as number;
    // Cubing the draw favours the cheap machines.
    const draw = this.#random();
    const to = this.#pick(this.#market.choices[task] as number[], draw * draw * draw);
    if (to === from) return;
    const there = plan.tasksOn[to] as number[];
    const other = there.length > 0 && this.#random() < SWAP_CHANCE ? this.#pick(there) : -1;
    const rise =
      this.#costOfAdding(from, (other < 0 ? 0 : plan.time(other, from)) - plan.time(task, from)) +
      this.#costOfAdding(to, plan.time(task, to) - (other < 0 ? 0 : plan.time(other, to)));
    if (rise > HOPELESS * temperature) return;
    if (rise > 0 && this.#random() > Math.exp(-rise / temperature)) return;

    plan.move(task, to);
    if (other >= 0) plan.move(other, from);
    if (plan.end(to) >= this.makespan) return;
    const makespan = plan.makespan();
    if (makespan >= this.makespan) return;
    this.makespan = makespan;
    this.best.set(plan.machineOf);
  }
}
