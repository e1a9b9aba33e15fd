// The predictor on a running bag. Each of a few input columns is a template, with a rule for each
// category of its values. Times are for one unit of cost at speed 1, as `unitMs` is.
import type { Bag, Task } from '../ledger/records.ts';
import { fadingMean, observe, type Rule } from './rule.ts';

export interface Category {
  /** Its tasks' cost. What is left is this less its entry in the bag's `finishedCosts`. */
  cost: number;
  rule: Rule | null;
}

export interface Template {
  readonly categories: Category[];
  /** How far off its recent estimates were, from 0 to 1. */
  miss: number;
}

export interface Forecast {
  readonly templates: Template[];
  /** The rule and the miss of the empty template, which a column has to beat. */
  overall: Rule | null;
  miss: number;
  /** The template in use, while one is clearly better than none. */
  chosen: number | null;
}

/** A task's `traits` hold its category in each template, in this many bits each. */
export const TRAIT_BITS = 4;
const MIN_RESULTS = 8;
const CLEARLY_BETTER = 0.8;

function traitOf(task: Task, at: number): number {
  return (task.traits >> (at * TRAIT_BITS)) % 2 ** TRAIT_BITS;
}

function categoryOf({ categories }: Template, at: number, task: Task): Category {
  return categories[traitOf(task, at)] as Category;
}

/** A miss is at most 1, so that one absurd time cannot outweigh many ordinary ones. */
function missOf({ estimate }: Rule, time: number): number {
  return Math.abs(time - estimate) / (time + estimate);
}

export function learnTime(forecast: Forecast, task: Task, unitMs: number, ownerId: number): void {
  const { overall, templates } = forecast;
  for (const [at, template] of templates.entries()) {
    const category = categoryOf(template, at, task);
    if (overall) {
      const miss = missOf(category.rule ?? overall, unitMs);
      template.miss = fadingMean(template.miss, miss, overall.count);
    }
    category.rule = observe(category.rule, unitMs, ownerId);
  }
  if (overall) forecast.miss = fadingMean(forecast.miss, missOf(overall, unitMs), overall.count);
  forecast.overall = observe(overall, unitMs, ownerId);

  const least = Math.min(...templates.map(({ miss }) => miss));
  const helps = forecast.overall.count >= MIN_RESULTS && least < CLEARLY_BETTER * forecast.miss;
  forecast.chosen = helps ? templates.findIndex(({ miss }) => miss === least) : null;
}

/** Where a template's category is in a bag's `finishedCosts`. */
const placeOf = (at: number, category: number): number => at * 2 ** TRAIT_BITS + category;

/** With -1, the task is unfinished again. */
export function countFinished({ forecast, finishedCosts }: Bag, task: Task, sign: 1 | -1): void {
  for (let at = 0; at < (forecast?.templates.length ?? 0); at++) {
    const place = placeOf(at, traitOf(task, at));
    while (finishedCosts.length <= place) finishedCosts.push(0);
    finishedCosts[place] = (finishedCosts[place] ?? 0) + sign * task.cost;
  }
}

/** Rows added later were not sorted with the rest, so they learn a rule of their own where there is room. */
export function countInLastCategory(forecast: Forecast, cost: number, isNew: boolean): number {
  let traits = 0;
  for (const [at, { categories }] of forecast.templates.entries()) {
    if (isNew && categories.length < 2 ** TRAIT_BITS) categories.push({ cost: 0, rule: null });
    (categories.at(-1) as Category).cost += cost;
    traits |= (categories.length - 1) << (at * TRAIT_BITS);
  }
  return traits;
}

/** The rule that knows the task's time better than its bag's mean does, if there is one. */
export function ruleFor({ forecast }: Bag, task: Task): Rule | null {
  if (!forecast || forecast.chosen === null) return null;
  return categoryOf(forecast.templates[forecast.chosen] as Template, forecast.chosen, task).rule;
}

/** `unitMs` for the tasks that are still unfinished. */
export function unitMsLeft({ forecast, finishedCosts, unitMs }: Bag): number | null {
  if (!forecast || forecast.chosen === null || unitMs === null) return unitMs;
  let cost = 0;
  let timeMs = 0;
  const categories = forecast.templates[forecast.chosen]?.categories ?? [];
  for (const [at, { cost: whole, rule }] of categories.entries()) {
    const costLeft = whole - (finishedCosts[placeOf(forecast.chosen, at)] ?? 0);
    if (costLeft <= 0) continue;
    cost += costLeft;
    timeMs += costLeft * (rule?.estimate ?? unitMs);
  }
  return cost > 0 ? timeMs / cost : unitMs;
}
