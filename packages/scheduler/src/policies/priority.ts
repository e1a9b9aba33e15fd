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
  merit: (host: Host, task: Task) => number,
): Placement[] | undefined {
  if (!tasksAreScarce(at)) return undefined;
  const idle = new Map(at.crowd.map((host) => [host, idleCores(host)]));
  return offers.flatMap((task) => {
    let best: { host: Host; cores: number; merit: number } | undefined;
    for (const [host, cores] of idle) {
      if (cores <= 0) continue;
      const its = merit(host, task);
      const isBetter = !best || its > best.merit;
      if (isBetter && openingFor(at.ledger, task, host, at.crowd))
        best = { host, cores, merit: its };
    }
    if (!best) return [];
    idle.set(best.host, best.cores - 1);
    return { task, host: best.host, startMs: 0 };
  });
}
