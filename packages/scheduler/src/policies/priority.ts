// Resource prioritisation: when idle cores outnumber the tasks, the best hosts get them.
import { type Host, openingFor, type Task, waitingTasks } from '@tabgrid/core';
import { sort, sum } from 'd3-array';
import { idleCores } from '../dispatch/load.ts';
import type { Placement, Situation } from '../policy.ts';

export function tasksAreScarce({ bag, crowd }: Situation): boolean {
  return waitingTasks(bag) < sum(crowd, idleCores);
}

/** A host for each idle core, the greatest merit first. */
export function idleByMerit({ crowd }: Situation, merit: (host: Host) => number): Host[] {
  const idle = crowd.filter((host) => idleCores(host) > 0);
  return sort(idle, (host) => -merit(host)).flatMap((host) =>
    Array<Host>(idleCores(host)).fill(host),
  );
}

export function planByMerit(
  offers: readonly Task[],
  at: Situation,
  merit: (host: Host) => number,
): Placement[] | undefined {
  if (!tasksAreScarce(at)) return undefined;
  const idle = idleByMerit(at, merit);
  return offers.flatMap((task) => {
    const best = idle.findIndex((host) => openingFor(at.ledger, task, host, at.crowd));
    return best < 0 ? [] : idle.splice(best, 1).map((host) => ({ task, host, startMs: 0 }));
  });
}
