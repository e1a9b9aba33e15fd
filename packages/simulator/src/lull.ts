// In a large crowd most events are busy hosts' heartbeats. They are left out while many tasks are
// untried. No host idles then, so nothing is copied, and a policy that neither plans nor times out
// never reads a busy host's progress.
import { type Bag, untriedTasks } from '@tabgrid/core';
import type { Policy } from '@tabgrid/scheduler';
import { sum } from 'd3-array';
import type { Agenda } from './agenda.ts';
import type { Scenario } from './scenario.ts';

const LARGE_CROWD = 2_000;

export class Lull {
  /** Hosts that have stopped their heartbeats. Each is roused when the lull ends. */
  readonly dozing = new Set<{ rouse(): void }>();
  readonly #bag: Bag;
  readonly #reserve: number = Number.POSITIVE_INFINITY;

  constructor(scenario: Scenario, agenda: Agenda, bag: Bag, policy: Policy, meanMs: number) {
    this.#bag = bag;
    const cores = sum(scenario.hosts, (group) => group.count * group.cores);
    if (cores < LARGE_CROWD || policy.plannedOnly || policy.givesUp) return;
    // Under faults every heartbeat matters, since a lease may depend on it.
    if (scenario.faults) return;
    const heartbeatMs = 1000 * scenario.heartbeatSeconds;
    // The lull ends with enough tasks left for every host to sync again before the first one idles.
    this.#reserve = cores * (0.1 + (3 * heartbeatMs) / meanMs);
    const watch = (): void => {
      if (this.mayHold) agenda.after(heartbeatMs / 10, watch);
      else for (const host of this.dozing) host.rouse();
    };
    watch();
  }

  get mayHold(): boolean {
    return untriedTasks(this.#bag) > this.#reserve;
  }

  get holds(): boolean {
    return this.#bag.unitMs !== null && this.mayHold;
  }
}
