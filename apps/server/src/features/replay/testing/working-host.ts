import type { Lease } from '@tabgrid/core';
import { result, type ScriptedHost } from '../../../testing/scripted-host.ts';
import type { World } from '../../../testing/world.ts';

const TICK_MS = 1_000;

/** A scripted host that computes as a page does. A task takes its input's `seconds` at speed 1. */
export class WorkingHost {
  readonly host: ScriptedHost;
  readonly #spentMs = new Map<string, number>();
  #ticks = 0;

  constructor(host: ScriptedHost) {
    this.host = host;
  }

  #isFinished({ attemptId, input }: Lease): boolean {
    const workedMs = (this.#spentMs.get(attemptId) ?? 0) * this.host.benchmark;
    return workedMs >= 1000 * JSON.parse(input).seconds;
  }

  /** Syncs when it has a result or a free core, and otherwise on every second tick. */
  async tick(): Promise<void> {
    const { host } = this;
    for (const { attemptId } of host.held.slice(0, host.cores))
      this.#spentMs.set(attemptId, (this.#spentMs.get(attemptId) ?? 0) + TICK_MS);
    const reports = host.held
      .filter((lease) => this.#isFinished(lease))
      .map((lease) => result(lease, 0, this.#spentMs.get(lease.attemptId)));
    const isBusy = reports.length === 0 && host.held.length >= host.cores;
    if (isBusy && this.#ticks++ % 2 === 0) return;

    const request = host.requestFor(reports);
    const holding = request.holding.map(({ attemptId }, i) => ({
      attemptId,
      running:
        i < host.cores ? { computeMs: this.#spentMs.get(attemptId) ?? 0, step: 0 } : undefined,
    }));
    const { acknowledged, revoked, leases } = await host.send({ ...request, holding });
    const gone = new Set([...acknowledged, ...revoked]);
    host.held = [...host.held.filter(({ attemptId }) => !gone.has(attemptId)), ...leases];
  }
}

export async function work(world: World, hosts: WorkingHost[], seconds: number): Promise<void> {
  for (let second = 0; second < seconds; second++) {
    await world.pass(TICK_MS);
    for (const host of hosts) await host.tick();
  }
}
