// Multi-criteria selection (Kurowski and others): MCT, with cost and the predictor's error weighed in.
// Our copy of the paper lacks its formula, so the scales are ours. Time and error are measured against
// the soonest completion, and cost against the dearest core.
import { type Host, Refusal, type Task } from '@tabgrid/core';
import { max, min, minIndex } from 'd3-array';
import { expectedErrorMs, expectedMs } from '../../estimates.ts';
import { inOrder } from '../../planners/schedule.ts';
import type { Policy, Situation } from '../../policy.ts';
import { completionMs } from '../outlook.ts';
import { readParameters } from '../parameters.ts';
import { planned } from '../planned.ts';

type Weights = Record<'time' | 'cost' | 'error', number>;

const MAX_WEIGHT = 9;

/** The index of the best host, given when each would complete the task. */
function choose(
  task: Task,
  hosts: readonly Host[],
  endsMs: readonly number[],
  weights: Weights,
  { bag }: Situation,
): number {
  const options = hosts.map((host, i) => {
    const endMs = endsMs[i] ?? Number.POSITIVE_INFINITY;
    if (!Number.isFinite(endMs)) return undefined;
    const runMs = expectedMs(bag, task, host, null);
    // The error has two parts: the task's size, and the host's speed. Each result shrinks the
    // second.
    const errorMs = expectedErrorMs(bag, task, host, null) + runMs / Math.sqrt(host.results + 1);
    return { endMs, errorMs, charge: host.price * runMs };
  });
  const soonestMs = min(options, (option) => option?.endMs) || 1;
  const dearest = max(options, (option) => option?.charge) || 1;
  return minIndex(
    options,
    (option) =>
      option &&
      (weights.time * option.endMs + weights.error * option.errorMs) / soonestMs +
        (weights.cost * option.charge) / dearest,
  );
}

function weighing(name: string, weights: Weights): Policy {
  return {
    ...planned({
      name,
      summary:
        'Weighs time, cost and how sure the prediction is: multi-criteria:T,C,E sets the weights.',
      choosy: true,
      planner: (problem, hosts, at, tasks) =>
        inOrder(problem, (task, schedule) => {
          const endsMs = hosts.map((_, core) => schedule.completion(task, core));
          return choose(tasks[task] as Task, hosts, endsMs, weights, at);
        }),
    }),

    // Without this, any host at any price could take a second vote or a lapsed reservation.
    admits(task, host, at) {
      if (host.price === 0 || task.reservedFor === host.id) return true;
      const endsMs = at.crowd.map((each) => completionMs(task, each, at));
      return at.crowd[choose(task, at.crowd, endsMs, weights, at)] === host;
    },

    withParameters(text) {
      const given = readParameters(text, 3) ?? [];
      const [time = 0, cost = 0, error = 0] = given;
      if (time === 0 || given.some((weight) => weight > MAX_WEIGHT)) {
        throw new Refusal(
          `"multi-criteria:${text}" is not a policy. Write multi-criteria:T,C,E, the weights of time, ` +
            `cost and error: whole numbers up to ${MAX_WEIGHT}, with T at least 1.`,
        );
      }
      return weighing(`multi-criteria:${given.join(',')}`, { time, cost, error });
    },
  };
}

export const multiCriteria: Policy = weighing('multi-criteria', { time: 1, cost: 1, error: 1 });
