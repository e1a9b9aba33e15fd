// EXCL-PRED-CHKPT (the desktop grid survey): EXCL-PRED with checkpoints and migration. Checkpoints
// come when the app makes them, not every 2.5 minutes. The rule for moving is ours: a faster idle host
// takes a task over if it would end it a fifth sooner, and the old attempt stops once the new one runs.
import { openingFor, speedOf } from '@tabgrid/core';
import { sort } from 'd3-array';
import { idleCores } from '../../dispatch/load.ts';
import { expectedMs, remainingMs } from '../../estimates.ts';
import type { Policy } from '../../policy.ts';
import { exclPred } from './excl-pred.ts';

const WORTHWHILE_SHARE = 0.8;

export const exclPredChkpt: Policy = {
  ...exclPred,
  name: 'excl-pred-chkpt',
  summary:
    'As excl-pred, and moves running tasks to faster idle hosts: for long tasks that checkpoint.',

  *copies(races, idle, { ledger, bag, crowd }) {
    const movable = races
      .filter(({ attempts }) => attempts.length === 1 && attempts[0].checkpoint)
      .map((race) => ({
        race,
        speed: speedOf(ledger.host(race.attempts[0].hostId)),
        leftMs: remainingMs(ledger, { task: race.task, attempt: race.attempts[0] }),
      }));
    const fastestFirst = sort(idle, (host) => -speedOf(host));
    for (const { race, speed, leftMs } of sort(movable, ({ leftMs }) => -leftMs)) {
      const host = fastestFirst.find((each) => {
        if (idleCores(each) === 0 || speedOf(each) <= speed) return false;
        const start = openingFor(ledger, race.task, each, crowd, race.ballot)?.start;
        if (!start) return false;
        const movedMs = ledger.rules.heartbeatMs + expectedMs(bag, race.task, each, start);
        return movedMs < WORTHWHILE_SHARE * leftMs;
      });
      if (host) yield { race, host };
    }
  },

  retires: ({ task, attempt }) =>
    task.attempts
      .slice(task.attempts.indexOf(attempt) + 1)
      .some(
        (heir) =>
          heir.ballot === attempt.ballot && heir.state === 'leased' && heir.startedAt !== null,
      ),
};
