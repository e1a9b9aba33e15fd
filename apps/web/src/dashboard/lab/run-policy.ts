import { Refusal } from '@tabgrid/core';
import {
  type Federation,
  type Scenario,
  type ServerFigures,
  type SimulateOptions,
  simulate,
  simulatePeers,
} from '@tabgrid/simulator';
import { max, rollup, sum } from 'd3-array';
import { MAX_CHARTED_TASKS, MAX_LANES, type Sharing, type Trial } from './experiment.ts';

function runTrial(scenario: Scenario, options: SimulateOptions): Trial {
  const trace = scenario.tasks.count <= MAX_CHARTED_TASKS;
  const { spans = [], ...figures } = simulate(scenario, { ...options, trace });
  const work = rollup(
    spans,
    (alike) => sum(alike, (span) => span.work),
    ({ outcome }) => outcome,
  );
  return {
    ...figures,
    spans: spans.filter(({ lane }) => lane < MAX_LANES),
    end: max(spans, ({ end }) => end) ?? 0,
    work: Object.fromEntries(work),
  };
}

function runAlone(federation: Federation, options: SimulateOptions): ServerFigures[] {
  const servers = federation.servers.map((server) => ({ ...server, lends: false }));
  try {
    return simulatePeers({ ...federation, servers }, options);
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

function runSharing(federation: Federation, options: SimulateOptions): Sharing {
  const shared = simulatePeers(federation, options);
  const alone = runAlone(federation, options);
  const servers = shared.map((server, at) => ({ ...server, alone: alone[at]?.makespan }));
  return { policy: options.policy, servers };
}

export function runPolicy(
  scenario: Scenario | Federation,
  options: SimulateOptions,
): Trial | Sharing {
  return 'servers' in scenario ? runSharing(scenario, options) : runTrial(scenario, options);
}
