// Fault-tolerant replication: a task's replicas go to the best idle hosts before another task starts.
import { type Host, meanCost, openingFor, type Race, speedOf, workMs } from '@tabgrid/core';
import { idleCores } from '../../dispatch/load.ts';
import type { Policy, Situation } from '../../policy.ts';
import { idleByMerit, planByMerit } from '../priority.ts';

interface Replicated extends Pick<Policy, 'name' | 'summary'> {
  /** How many more replicas the task should have now. */
  owed(race: Race): number;
  /** Whether a replica may go to this host, beside those on `holders`. */
  suits?(host: Host, holders: readonly Host[], at: Situation): boolean;
}

export function replicated({ owed, suits = () => true, ...described }: Replicated): Policy {
  return {
    ...described,
    copiesFirst: true,
    plan: (offers, _asking, at) => planByMerit(offers, at, speedOf),

    // Replicas go only to idle cores, so work is queued ahead only where tasks are tiny.
    pick: (offers, host, { ledger, bag }) =>
      idleCores(host) > 0 || workMs(bag, meanCost(bag)) < ledger.rules.heartbeatMs ? offers : [],

    *copies(races, asking, at) {
      const { ledger, crowd } = at;
      const idle = idleByMerit(at, speedOf);
      for (const race of races) {
        const holders = race.attempts.map((attempt) => ledger.host(attempt.hostId));
        for (let left = owed(race); left > 0; left--) {
          const host = idle.find(
            (each) =>
              !holders.includes(each) &&
              suits(each, holders, at) &&
              openingFor(ledger, race.task, each, crowd, race.ballot),
          );
          if (!host) break;
          holders.push(...idle.splice(idle.indexOf(host), 1));
          // A host that is not asking now will ask within a heartbeat, and gets its replica then.
          if (asking.includes(host)) yield { race, host };
        }
      }
    },
  };
}
