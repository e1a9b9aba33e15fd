import type { Lease } from '../../packages/core/src/index.ts';
import { type Identity, Wire } from './wire.ts';

export interface Fleet {
  hosts: number;
  /** The most tasks that each holds, and so reports in one request. */
  batch: number;
}

export const BATCHING: Fleet = { hosts: 16, batch: 500 };
export const ONE_AT_A_TIME: Fleet = { hosts: 256, batch: 1 };

/** Hosts whose tasks take no time. */
export class InstantHosts {
  /** Results that the server has acknowledged. */
  finished = 0;
  readonly #url: string;
  readonly #fleet: Fleet;
  readonly #identities: Identity[] = [];

  constructor(url: string, fleet: Fleet) {
    this.#url = url;
    this.#fleet = fleet;
  }

  async #work(wire: Wire, host: number, signal: AbortSignal): Promise<void> {
    this.#identities[host] ??= await wire.register();
    let held: Lease[] = [];
    for (let cores = 1; cores > 0; ) {
      cores = signal.aborted ? 0 : 1;
      const reply = await wire.sync(this.#identities[host], {
        cores,
        holdsAtMost: this.#fleet.batch,
        reports: held.map(({ attemptId, input }) => ({
          attemptId,
          outcome: 'result',
          computeMs: 0.1,
          output: input,
        })),
      });
      this.finished += reply.acknowledged.length;
      held = reply.leases;
    }
  }

  /** Works until `signal` aborts, and then leaves as a host that is stopped does. */
  async work(signal: AbortSignal): Promise<void> {
    const wire = new Wire(this.#url);
    const all = Array.from({ length: this.#fleet.hosts }, (_, at) => this.#work(wire, at, signal));
    await Promise.all(all).finally(() => wire.close());
  }
}
