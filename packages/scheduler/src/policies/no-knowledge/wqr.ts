// Workqueue with Replication: once no task waits, idle hosts copy the running ones in turn.
import { leasedAttempts } from '@tabgrid/core';
import { sort } from 'd3-array';
import { idleCores } from '../../dispatch/load.ts';
import type { Policy } from '../../policy.ts';

export const wqr: Policy = {
  name: 'wqr',
  summary: 'As wq, then idle hosts copy running tasks: for when nothing is known of task sizes.',

  *copies(races, idle, { ledger }) {
    for (const host of idle) {
      const open = races
        .map((race) => ({
          race,
          copies: leasedAttempts(race.task).filter((a) => a.ballot === race.ballot).length,
        }))
        .filter(({ copies }) => copies < ledger.rules.maxCopies);
      if (open.length === 0) return;
      for (const { race } of sort(
        open,
        ({ copies }) => copies,
        ({ race }) => race.task.index,
      )) {
        if (idleCores(host) === 0) break;
        yield { race, host };
      }
    }
  },
};
