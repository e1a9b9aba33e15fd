import {
  type Federation,
  isFederation,
  mostCoresOf,
  parseFederation,
  parseScenario,
  type Scenario,
} from '@tabgrid/simulator';
import { sum } from 'd3-array';
import { formatCount } from '../../design/numbers.ts';

/** What a tab's memory can be trusted with. */
const LIMITS = { tasks: 1_000_000, hosts: 100_000 };

/** Over all of its servers. */
export function sizeOf(
  scenario: Scenario | Federation,
): Record<'tasks' | 'hosts' | 'cores', number> {
  const all = 'servers' in scenario ? scenario.servers.map((each) => each.scenario) : [scenario];
  const groups = all.flatMap(({ hosts }) => hosts);
  return {
    tasks: sum(all, ({ tasks }) => tasks.count),
    hosts: sum(groups, ({ count }) => count),
    cores: sum(groups, (group) => group.count * mostCoresOf(group)),
  };
}

/** Each browser words a syntax error in its own way. Most name the line. */
function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const [, line, column] = /line (\d+) column (\d+)/.exec((error as Error).message) ?? [];
    const place = line ? ` at line ${line}, column ${column}` : '';
    throw new Error(`The scenario is not JSON. Check its commas, quotes and brackets${place}.`);
  }
}

/** The scenario, or a sentence on what is wrong with it. */
export function readScenario(text: string): { scenario?: Scenario | Federation; problem?: string } {
  try {
    const file = parseJson(text);
    const scenario = isFederation(file) ? parseFederation(file) : parseScenario(file);
    const size = sizeOf(scenario);
    const over = (['tasks', 'hosts'] as const).find((what) => size[what] > LIMITS[what]);
    if (!over) return { scenario };
    return {
      problem: `The Lab runs at most ${formatCount(LIMITS[over])} ${over}. Download this scenario and give it to tabgrid simulate.`,
    };
  } catch (error) {
    return { problem: (error as Error).message };
  }
}
