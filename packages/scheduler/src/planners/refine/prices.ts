// Prices for machines' time, from the dual of the problem in which tasks may be split. At any
// prices, the least cost of running every task is a lower bound on the makespan. At the best
// prices, a short schedule nearly always puts a task on one of its cheapest machines.
import { max, mean, min, range, sort, sum } from 'd3-array';
import type { Problem } from '../problem.ts';

const ROUNDS = 400;
const FIRST_RATE = 0.3;
const LAST_RATE = 0.001;

export interface Pricing {
  /** For each machine. They add up to 1. */
  readonly prices: readonly number[];
  /** No schedule ends sooner. */
  readonly lowerBound: number;
}

function normalised(prices: number[]): number[] {
  const total = sum(prices);
  return prices.map((price) => price / total);
}

/** Each machine's load when every task goes where it is cheapest. */
function demandAt(prices: number[], { expected }: Problem, ready: number[]): number[] {
  const loads = [...ready];
  for (const times of expected) {
    let cheapest = -1;
    let least = Number.POSITIVE_INFINITY;
    for (let machine = 0; machine < prices.length; machine++) {
      const paid = (times[machine] as number) * (prices[machine] as number);
      if (paid >= least) continue;
      least = paid;
      cheapest = machine;
    }
    if (cheapest >= 0) loads[cheapest] = (loads[cheapest] as number) + (times[cheapest] as number);
  }
  return loads;
}

/** Raises the prices of the machines in demand, round by round, while `hasTime`. */
export function priceMachines(problem: Problem, hasTime = (): boolean => true): Pricing {
  const { expected } = problem;
  const soonestEnds = expected.map((times) => min(problem.ready, (at, m) => at + (times[m] ?? 0)));
  const longest = max(soonestEnds.filter(Number.isFinite) as number[]) ?? 0;
  // A machine that is busy past the end may simply go unused.
  const ready = problem.ready.map((at) => Math.min(at, longest));
  // Prices in proportion to speed are exact when machines differ only in speed.
  const finite = (time = 0): number => (Number.isFinite(time) ? time : 0);
  let prices = normalised(ready.map((_, m) => 1 / (sum(expected, (row) => finite(row[m])) || 1)));

  let best = { prices, lowerBound: 0 };
  for (let round = 0; round < ROUNDS && (round === 0 || hasTime()); round++) {
    const loads = demandAt(prices, problem, ready);
    const bound = sum(prices, (price, m) => price * (loads[m] ?? 0));
    if (bound === 0) break;
    if (bound > best.lowerBound) best = { prices, lowerBound: bound };
    const rate = FIRST_RATE * (LAST_RATE / FIRST_RATE) ** (round / ROUNDS);
    const excess = loads.map((load) => Math.min(2, load / bound - 1));
    prices = normalised(prices.map((price, m) => price * Math.exp(rate * (excess[m] ?? 0))));
  }
  return { prices: best.prices, lowerBound: Math.max(best.lowerBound, longest) };
}

export interface Market extends Pricing {
  /** For each task, the machines that can run it, cheapest first. */
  readonly choices: readonly number[][];
  /** The tasks that can run, dearest first. */
  readonly tasks: readonly number[];
  readonly meanPrice: number;
}

export function marketOf({ expected, ready }: Problem, pricing: Pricing): Market {
  const paid = expected.map((times) => times.map((time, m) => time * (pricing.prices[m] ?? 0)));
  const choices = paid.map((row) =>
    range(ready.length)
      .filter((machine) => Number.isFinite(row[machine]))
      .sort((a, b) => (row[a] as number) - (row[b] as number)),
  );
  const cheapest = (task: number): number => paid[task]?.[choices[task]?.[0] ?? 0] ?? 0;
  const runnable = range(expected.length).filter((task) => choices[task]?.length);
  const tasks = sort(runnable, (task) => -cheapest(task));
  return { ...pricing, choices, tasks, meanPrice: mean(tasks, cheapest) ?? 0 };
}
