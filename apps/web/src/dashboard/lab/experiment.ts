import type { Federation, Outcome, Scenario, ServerFigures, Simulation } from '@tabgrid/simulator';

export const MAX_CHARTED_TASKS = 100_000;
export const MAX_LANES = 200;

export interface Settings {
  policies: string[];
  verify: string;
  handover: boolean;
  seeds: number;
}

/** A policy's figures, with what its first seed did on all cores. Only `MAX_LANES` keep their spans. */
export interface Trial extends Simulation {
  /** When the last span ends. */
  end: number;
  /** For each outcome that occurred, its work in seconds at speed 1. */
  work: Partial<Record<Outcome, number>>;
}

/** A policy's figures on several servers. */
export interface Sharing {
  policy: string;
  /** `alone` is the makespan where no server lends. It is absent if some bag then never finishes. */
  servers: (ServerFigures & { alone?: number })[];
}

/** One press of Run, with what has come of it so far. */
export interface Experiment {
  scenario: Scenario | Federation;
  settings: Settings;
  state: 'running' | 'done' | 'cancelled';
  results: (Trial | Sharing)[];
  failures: { policy: string; message: string }[];
}

/** With other bags on the hosts, only the second figure is exact. */
export function wasteOf({ wastedWork, wastedOwnWork }: Simulation): number {
  return wastedOwnWork ?? wastedWork;
}
