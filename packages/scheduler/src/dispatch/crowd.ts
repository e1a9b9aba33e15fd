import { type Bag, type Host, suits } from '@tabgrid/core';

/** The most hosts that a policy is shown, unless more than this ask for work at once. */
export const CROWD_SIZE = 256;

const takesWork = (host: Host): boolean => host.cores > 0 && host.maxHeld > 0 && !host.referee;

/** The hosts that ask for work, and as many of the others present as there is room for. */
export function crowdOf(asking: readonly Host[], present: Iterable<Host>): Host[] {
  const crowd = new Set(asking.filter(takesWork));
  for (const host of present) {
    if (crowd.size >= CROWD_SIZE) break;
    if (takesWork(host)) crowd.add(host);
  }
  return [...crowd];
}

export function crowdFor(bag: Bag, crowd: readonly Host[]): readonly Host[] {
  return crowd.filter((host) => suits(host, bag));
}
