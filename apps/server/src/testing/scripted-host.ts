import type { Holding, Lease, Registration, Report, SyncReply, SyncRequest } from '@tabgrid/core';
import type { World } from './world.ts';

export function result(
  { attemptId, input }: Lease,
  output = JSON.parse(input).n * 2,
  computeMs = 1000,
): Report {
  return { attemptId, computeMs, outcome: 'result', output: JSON.stringify(output) };
}

export function error({ attemptId }: Lease, message = 'it broke'): Report {
  return { attemptId, computeMs: 1000, outcome: 'error', error: { message } };
}

/** Speaks the host's protocol, and does only what a test tells it to. */
export class ScriptedHost {
  readonly id: number;
  readonly token: string;
  readonly #world: World;
  cores = 1;
  benchmark = 1;
  abilities: SyncRequest['abilities'];
  headers: Record<string, string> = {};
  helpsPeers?: boolean;
  held: Lease[] = [];
  running: Holding['running'];

  constructor(world: World, { hostId, token }: Registration) {
    this.#world = world;
    this.id = hostId;
    this.token = token;
  }

  get indexes() {
    return this.held.map((lease) => lease.index);
  }

  requestFor(reports: Report[] = [], wait = false): SyncRequest {
    const holding = this.held
      .filter(({ attemptId }) => !reports.some((report) => report.attemptId === attemptId))
      .map(({ attemptId }, i) => ({
        attemptId,
        running: i < this.cores ? this.running : undefined,
      }));
    const { cores, benchmark, abilities } = this;
    return { cores, benchmark, abilities, holding, reports, wait, helpsPeers: this.helpsPeers };
  }

  /** Sends a request and takes no notice of the reply, as if that were lost. */
  send(json: unknown) {
    return this.#world.call<SyncReply>('/host/sync', {
      json,
      token: this.token,
      headers: this.headers,
    });
  }

  async sync(reports: Report[] = [], wait = false) {
    const reply = await this.send(this.requestFor(reports, wait));
    const gone = new Set([...reply.acknowledged, ...reply.revoked]);
    this.held = [...this.held.filter((lease) => !gone.has(lease.attemptId)), ...reply.leases];
    return reply;
  }

  /** Reports everything that it holds. */
  finish(report: (lease: Lease) => Report = (lease) => result(lease)) {
    return this.sync(this.held.map((lease) => report(lease)));
  }

  save({ attemptId }: Lease, step: number, body = `step ${step}`) {
    const path = `/host/attempts/${attemptId}/checkpoint?step=${step}`;
    return this.#world.call(path, { method: 'PUT', body, token: this.token });
  }

  async restore({ attemptId }: Lease) {
    const reply = await this.#world.request(`/host/attempts/${attemptId}/checkpoint`, {
      token: this.token,
    });
    return reply.ok ? reply.text() : undefined;
  }

  async stop() {
    await this.send({ ...this.requestFor(), cores: 0 });
    this.held = [];
  }

  async status() {
    return (await this.#world.call('/hosts')).find((host) => host.id === this.id);
  }

  leave() {
    return this.#world.call('/host/leave', { method: 'POST', token: this.token });
  }
}
