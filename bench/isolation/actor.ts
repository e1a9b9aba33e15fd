import type { Lease, Report, SyncRequest } from '../../packages/core/src/index.ts';
import type { Identity, Wire } from '../load/wire.ts';

/** A case's bags need what only its own hosts lend, and the bystander's bag the same. */
export const OF_THE_CASE = { webgpu: false, memoryMib: 1024 };
export const OF_THE_BYSTANDER = { webgpu: true, memoryMib: 0 };

export type Answer = (lease: Lease) => Report;

export const resultOf =
  (outputOf: (lease: Lease) => string): Answer =>
  (lease) => ({
    attemptId: lease.attemptId,
    outcome: 'result',
    computeMs: 0.1,
    output: outputOf(lease),
  });

export const honestly = resultOf(({ input }) => input);

/** A host that syncs only when it is told to. */
export class Actor {
  held: Lease[] = [];
  readonly identity: Identity;
  readonly #wire: Wire;
  readonly #usual: Partial<SyncRequest>;

  private constructor(wire: Wire, identity: Identity, usual: Partial<SyncRequest>) {
    this.#wire = wire;
    this.identity = identity;
    this.#usual = { abilities: OF_THE_CASE, wait: false, ...usual };
  }

  static async join(wire: Wire, usual: Partial<SyncRequest> = {}): Promise<Actor> {
    return new Actor(wire, await wire.register(), usual);
  }

  /** With `answer`, it reports all that it holds. Without, it says that all of that is running. */
  async sync(answer?: Answer, request: Partial<SyncRequest> = {}): Promise<number> {
    const running = { computeMs: 1, step: 0 };
    const { acknowledged, revoked, leases } = await this.#wire.sync(this.identity, {
      ...this.#usual,
      ...(answer
        ? { reports: this.held.map(answer) }
        : { holding: this.held.map(({ attemptId }) => ({ attemptId, running })) }),
      ...request,
    });
    const gone = new Set([...acknowledged, ...revoked]);
    this.held = [...this.held.filter(({ attemptId }) => !gone.has(attemptId)), ...leases];
    return acknowledged.length;
  }
}
