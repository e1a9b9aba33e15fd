import type { Claim, Host, Task } from '@tabgrid/core';
import { ascending } from 'd3-array';

const inOrderLeased = (a: Claim, b: Claim): number => ascending(a.attempt.id, b.attempt.id);

/** Finds attempts by their ids and by their hosts, as of the last commit. */
export class Claims {
  readonly #byId = new Map<string, Claim>();
  /** By host id, the attempts that are leased to the host. */
  readonly #held: Claim[][] = [];

  named(attemptId: string): Claim | undefined {
    return this.#byId.get(attemptId);
  }

  /** Takes in an attempt that is new, or whose state has changed. */
  file(claim: Claim): void {
    const { id, hostId, state } = claim.attempt;
    this.#byId.set(id, claim);
    while (this.#held.length <= hostId) this.#held.push([]);
    const held = this.#held[hostId] as Claim[];
    if (state === 'leased') {
      held.splice(held.findLastIndex(({ attempt }) => attempt.id < id) + 1, 0, claim);
      return;
    }
    const at = held.findIndex(({ attempt }) => attempt === claim.attempt);
    if (at >= 0) held.splice(at, 1);
  }

  forget({ attempts }: Task): void {
    for (const { id } of attempts) this.#byId.delete(id);
  }

  /** Simulated hosts name only their own attempts. */
  load(hosts: readonly Host[], named: readonly string[]): Claim[] {
    const claims: Claim[] = [];
    for (const { id } of hosts) for (const claim of this.#held[id] ?? []) claims.push(claim);
    const heldCount = claims.length;
    for (const id of named) {
      const claim = this.#byId.get(id);
      if (claim && claim.attempt.state !== 'leased') claims.push(claim);
    }
    return claims.length > heldCount ? claims.sort(inOrderLeased) : claims;
  }
}
