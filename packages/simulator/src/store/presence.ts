import type { Host } from '@tabgrid/core';
import { CROWD_SIZE } from '@tabgrid/scheduler';

/** The hosts that hold a lease and have not said that they are leaving. */
export class Presence {
  readonly all = new Set<Host>();
  #recent: Host[] = [];

  /** Call this after a host has synced, left or lost its lease. */
  file(host: Host): void {
    if (host.leaseUntil === null || host.leaving) {
      this.all.delete(host);
      return;
    }
    this.all.add(host);
    if (this.#recent.push(host) > 2 * CROWD_SIZE) this.#recent = this.#recent.slice(CROWD_SIZE);
  }

  /** A large crowd is represented by the hosts that synced last. */
  sample(): Iterable<Host> {
    if (this.all.size <= CROWD_SIZE) return this.all;
    return this.#recent.slice(-CROWD_SIZE).filter((host) => this.all.has(host));
  }
}
