// The default: longest task first, PSM's penalties for who gets scarce tasks, and WQR's copies for the
// tasks expected to end last. docs/reference/scheduling.md says how it departs from both.
import { openingFor, untriedTasks, waitingTasks } from '@tabgrid/core';
import { sort, sum } from 'd3-array';
import { idleCores } from '../../dispatch/load.ts';
import { pathCostLeft } from '../../estimates.ts';
import type { Placement, Policy } from '../../policy.ts';
import { copyLatest, isOvertaken } from './copies.ts';
import { endsItsTurn, shortestForSlowHosts } from './last-wave.ts';
import { idleBestFirst } from './prospects.ts';

/**
 * Interrupted tasks go first, so that checkpoints do not pile up, until only this many waves of
 * tasks are left.
 */
const CLOSING_WAVES = 3;

export const wqrPsm: Policy = {
  name: 'wqr-psm',
  summary:
    'Largest first, good hosts first, and copies of late tasks: for visitors who come and go.',
  // Longest first. In a workflow, this order puts the critical path first.
  rank: (_cost, pathCost) => -pathCost,

  arrange: (offers, { bag }) =>
    !bag.isWorkflow && untriedTasks(bag) > CLOSING_WAVES * bag.running
      ? offers
      : sort(offers, (task) => -pathCostLeft(task)),

  plan(offers, _asking, at) {
    if (waitingTasks(at.bag) >= sum(at.crowd, idleCores)) return undefined;
    const idle = idleBestFirst(at);
    return offers.flatMap((task): Placement[] => {
      const best = idle.findIndex((host) => openingFor(at.ledger, task, host, at.crowd));
      return best < 0 ? [] : idle.splice(best, 1).map((host) => ({ task, host, startMs: 0 }));
    });
  },

  pick: shortestForSlowHosts,
  copies: copyLatest,
  retires: (claim, ledger) => isOvertaken(claim, ledger) || endsItsTurn(claim, ledger),
};
