import { parseScenario, type Scenario, type Simulation } from '@tabgrid/simulator';
import { sum } from 'd3-array';
import { formatCount } from '../../design/numbers.ts';

/** What a tab's memory can be trusted with. */
const LIMITS = { tasks: 1_000_000, hosts: 100_000 };
export const MAX_CHARTED_TASKS = 100_000;
export const MAX_LANES = 200;

export interface Settings {
  policies: string[];
  verify: string;
  handover: boolean;
  seeds: number;
}

/** One press of Run, with what has come of it so far. */
export interface Experiment {
  scenario: Scenario;
  settings: Settings;
  state: 'running' | 'done' | 'cancelled';
  simulations: Simulation[];
  failures: { policy: string; message: string }[];
}

export function coresOf({ hosts }: Scenario): number {
  return sum(hosts, ({ count, cores }) => count * cores);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`The scenario is not JSON. ${(error as Error).message}`);
  }
}

/** The scenario, or a sentence on what is wrong with it. */
export function readScenario(text: string): { scenario?: Scenario; problem?: string } {
  try {
    const scenario = parseScenario(parseJson(text));
    const size = { tasks: scenario.tasks.count, hosts: sum(scenario.hosts, ({ count }) => count) };
    const over = (['tasks', 'hosts'] as const).find((what) => size[what] > LIMITS[what]);
    if (!over) return { scenario };
    return {
      problem: `The Lab runs at most ${formatCount(LIMITS[over])} ${over}. Download this scenario and give it to tabgrid simulate.`,
    };
  } catch (error) {
    return { problem: (error as Error).message };
  }
}
