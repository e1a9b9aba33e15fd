// GPRES (Kurowski and others). A template is a set of attributes, and jobs that agree on them
// share a rule. Of the rules that match a job, one is chosen to give its estimate.
import { observe, type Rule } from '@tabgrid/core';
import { greatest } from 'd3-array';

export type Attributes = Readonly<Record<string, string | number>>;

interface Match {
  readonly template: readonly string[];
  readonly rule: Rule;
}

export interface Prediction extends Match {
  readonly estimate: number;
  /** The rule's mean error so far. An untested rule may be off by its whole estimate. */
  readonly error: number;
}

const preferences = {
  specific: ({ template }: Match): number => template.length,
  // The empty template matches every job, so it would always have the most support.
  supported: ({ template, rule }: Match): number => (template.length > 0 ? rule.count : 0),
};

export type RuleChoice = keyof typeof preferences;

export class Predictor {
  readonly #templates: readonly (readonly string[])[];
  readonly #rules = new Map<string, Rule>();
  #jobs = 0;

  /** Between equally good rules, the earlier template wins. */
  constructor(templates: readonly (readonly string[])[]) {
    this.#templates = templates;
  }

  #keyOf(template: readonly string[], job: Attributes): string {
    return JSON.stringify(template.map((name) => [name, job[name]]));
  }

  learn(job: Attributes, time: number): void {
    this.#jobs += 1;
    for (const template of this.#templates) {
      const key = this.#keyOf(template, job);
      this.#rules.set(key, observe(this.#rules.get(key), time, this.#jobs));
    }
  }

  /** Undefined while no rule matches. */
  predict(job: Attributes, choice: RuleChoice): Prediction | undefined {
    const matches = this.#templates.flatMap((template) => {
      const rule = this.#rules.get(this.#keyOf(template, job));
      return rule ? [{ template, rule }] : [];
    });
    const best = greatest(matches, preferences[choice]);
    if (!best) return undefined;
    const { estimate, meanError } = best.rule;
    return { ...best, estimate, error: meanError ?? estimate };
  }
}
