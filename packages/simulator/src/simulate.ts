import { Refusal } from '@tabgrid/core';
import { policyNamed } from '@tabgrid/scheduler';
import { mean, range } from 'd3-array';
import { DEADLINE_FACTORS } from './boinc.ts';
import { type Figures, type RunOptions, runOnce } from './run.ts';
import type { Scenario } from './scenario.ts';
import type { Span } from './trace.ts';

/** A baseline that only the simulator runs. */
export const BOINC_LIKE = 'boinc-like';

export interface SimulateOptions {
  policy: string;
  /** `none` by default. */
  verify?: string;
  handover?: boolean;
  /** In place of the scenario's. */
  budget?: number;
  /** How many runs, with the seeds from `firstSeed` (1) up. */
  seeds?: number;
  firstSeed?: number;
  /** Whether to return the first run's spans, for a Gantt chart. */
  trace?: boolean;
}

export interface Simulation extends Figures {
  policy: string;
  verify: string;
  handover: boolean;
  seeds: number;
  tasks: number;
  /** The deadline that suited `boinc-like` best, in mean tasks. */
  deadlineFactor?: number;
  spans?: Span[];
}

function withBudget(scenario: Scenario, budget?: number): Scenario {
  if (budget === undefined) return scenario;
  const changes = scenario.changes?.map((change) => ({ ...change, budget: undefined }));
  return { ...scenario, budget, changes };
}

function overSeeds(
  scenario: Scenario,
  options: SimulateOptions,
  settings: Omit<RunOptions, 'seed'>,
  makespanToBeat = Number.POSITIVE_INFINITY,
): Simulation {
  const { seeds = 1, firstSeed = 1, trace = false, budget } = options;
  let longest = seeds * makespanToBeat;
  const runs = range(seeds).map((i) => {
    const own = { seed: firstSeed + i, trace: trace && i === 0, longest };
    const run = runOnce(withBudget(scenario, budget), { ...settings, ...own });
    longest -= run.figures.makespan;
    return run;
  });
  const figures = { ...runs[0]?.figures } as Figures;
  for (const key of Object.keys(figures) as (keyof Figures)[]) {
    figures[key] = mean(runs, (run) => run.figures[key]) ?? Number.NaN;
  }
  return {
    ...figures,
    ...settings,
    seeds,
    tasks: scenario.tasks.count,
    ...(trace && { spans: runs[0]?.spans }),
  };
}

/** The figures' means over the seeds. The same arguments always give the same figures. */
export function simulate(scenario: Scenario, options: SimulateOptions): Simulation {
  const verify = (options.verify ?? 'none').trim().toLowerCase();
  if (options.policy.toLowerCase() !== BOINC_LIKE) {
    const policy = policyNamed(options.policy).name;
    return overSeeds(scenario, options, { policy, verify, handover: options.handover ?? true });
  }

  // The deadline is chosen with hindsight, on the very seeds that are reported.
  let refusal: unknown;
  let best: Simulation | undefined;
  for (const deadlineFactor of DEADLINE_FACTORS) {
    const settings = { policy: 'wq', verify, handover: false, deadlineFactor };
    try {
      // A poor deadline can take for ever, so it is dropped as soon as it cannot win.
      const tried = overSeeds(scenario, options, settings, best?.makespan);
      if (!best || tried.makespan < best.makespan) best = tried;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusal = error;
    }
  }
  if (!best) throw refusal;
  return { ...best, policy: BOINC_LIKE };
}
