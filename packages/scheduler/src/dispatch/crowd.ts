import { type Bag, type Host, suits } from '@tabgrid/core';

/** The most hosts that a policy is shown. */
export const CROWD_SIZE = 256;

/** `present` is a sample of the hosts present, at most `CROWD_SIZE`. */
export function crowdOf(asking: readonly Host[], present: Iterable<Host>): Host[] {
  return [...new Set([...asking, ...present])].filter((host) => host.cores > 0 && host.maxHeld > 0);
}

export function crowdFor(bag: Bag, crowd: readonly Host[]): readonly Host[] {
  return crowd.filter((host) => suits(host, bag));
}
