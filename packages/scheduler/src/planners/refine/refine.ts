// Our own planner: it prices the machines, makes a greedy schedule at those prices, and anneals.
import { least } from 'd3-array';
import type { Assignment, Problem } from '../problem.ts';
import { Allocation, timetable } from './allocation.ts';
import { Annealing, type Cooling } from './annealing.ts';
import { type Market, marketOf, priceMachines } from './prices.ts';

export interface Search {
  readonly budgetMs: number;
  /** In milliseconds. The search reads it once every `MOVES_PER_READING` moves. */
  now(): number;
  /** From 0 up to 1. */
  random(): number;
}

const MOVES_PER_READING = 2_000;
const PRICING_SHARE = 0.3;
/** With many tasks to a machine the prices are a good guide. With few, it is a matter of packing. */
const GENTLE: Cooling = { temperature: [0.05, 0.001], fine: [0.1, 10] };
const MIDDLING: Cooling = { temperature: [0.3, 0.003], fine: [0.3, 10] };
const FIERCE: Cooling = { temperature: [2, 0.01], fine: [2, 20] };
const COOLINGS = [GENTLE, MIDDLING, FIERCE, MIDDLING, FIERCE];

/** Each task goes to its cheapest machine that has room, or else to the one that ends it first. */
function greedyStart(problem: Problem, { tasks, choices, lowerBound }: Market): Allocation {
  const plan = new Allocation(problem);
  for (const task of tasks) {
    const endOn = (machine: number): number => plan.end(machine) + plan.time(task, machine);
    plan.move(task, least(choices[task] ?? [], (m) => Math.max(lowerBound, endOn(m))) ?? 0);
  }
  return plan;
}

/** Ends early only when no schedule could be shorter. */
export function refine(problem: Problem, { budgetMs, now, random }: Search): Assignment[] {
  const endAt = now() + budgetMs;
  const pricing = priceMachines(problem, () => endAt - now() > (1 - PRICING_SHARE) * budgetMs);
  const market = marketOf(problem, pricing);
  const search = new Annealing(greedyStart(problem, market), market, random);
  const unbeatable = market.lowerBound * (1 + 1e-9);

  const startAt = now();
  for (let at = startAt; at < endAt && search.makespan > unbeatable; at = now()) {
    const turn = (COOLINGS.length * (at - startAt)) / (endAt - startAt);
    search.run(MOVES_PER_READING, COOLINGS[Math.floor(turn)] ?? GENTLE, turn % 1);
  }
  return timetable(problem, search.best);
}
