// A place in the crowd, filled by one visit after another. Nothing here depends on the policy.
import type { Host } from '@tabgrid/core';
import { randomLogNormal } from 'd3-random';
import { banLater } from './actions.ts';
import { type Distribution, draw, type Random } from './distribution.ts';
import type { HostChange, HostGroup } from './scenario.ts';
import { LEAST_SPELL_MS } from './spells.ts';
import { Visitor } from './visitor.ts';
import type { World } from './world.ts';

export interface Place {
  /** Among its group's seats. */
  readonly nth: number;
  /** Each core of each seat is one lane of a Gantt chart. */
  readonly firstLane: number;
}

export class Seat {
  readonly #world: World;
  #group: HostGroup;
  readonly #place: Place;
  readonly #random: Random;
  readonly #conduct: Random;
  #visitor?: Visitor;
  #present = false;
  #speed = 0;
  #factor = 1;

  /** `conduct` is for the draws whose number depends on the policy: failures and lies. */
  constructor(world: World, group: HostGroup, place: Place, random: Random, conduct: Random) {
    this.#world = world;
    this.#group = group;
    this.#place = place;
    this.#random = random;
    this.#conduct = conduct;
    world.agenda.after(1000 * draw(group.arrives, random, place.nth), () => this.#arrive());
    if (group.slowdown) this.#after(group.slowdown.after, () => this.#slow(true));
    for (const change of group.changes ?? [])
      world.agenda.after(1000 * change.at, () => this.#change(change));
  }

  /** The bag is done: what still runs is counted up to now. */
  close(): void {
    if (this.#present) this.#leave(false);
  }

  /** Returns when it will happen. */
  #after(seconds: Distribution | undefined, happen: () => void): number {
    if (seconds === undefined) return Number.POSITIVE_INFINITY;
    const { agenda } = this.#world;
    const at =
      agenda.now + Math.max(LEAST_SPELL_MS, 1000 * draw(seconds, this.#random, this.#place.nth));
    agenda.at(at, happen);
    return at;
  }

  #offer(sign: 1 | -1): void {
    const { cores, fails, referee } = this.#group;
    // It takes no ordinary work, so it cannot lower the bound.
    if (referee) return;
    const success = this.#visitor?.broken && this.#group.breaksAfter === 0 ? 0 : 1 - fails;
    this.#world.meter.addCapacity(sign * cores, this.#speed * this.#factor * success);
  }

  #change(change: HostChange): void {
    const {
      cores = this.#group.cores,
      trusted = this.#group.trusted,
      pool = this.#group.pool,
    } = change;
    if (this.#present) this.#offer(-1);
    this.#group = { ...this.#group, cores, trusted, pool };
    if (this.#present) this.#offer(1);
    this.#visitor?.adopt(this.#group);
  }

  #register(): Host {
    const { store, owners } = this.#world;
    const { owner, reputation } = this.#group;
    const name = owner === undefined ? undefined : `${this.#place.nth} of ${owner}`;
    const knownId = name === undefined ? undefined : owners.get(name);
    const host = store.register(knownId);
    if (knownId === undefined) Object.assign(store.owner(host.ownerId), reputation);
    if (name !== undefined) owners.set(name, host.ownerId);
    return host;
  }

  #arrive(): void {
    const group = this.#group;
    if (!this.#visitor || !group.returns) {
      this.#speed = draw(group.speed, this.#random, this.#place.nth);
      const error = randomLogNormal.source(this.#random)(0, this.#world.scenario.benchmarkError)();
      this.#visitor = new Visitor(
        this.#world,
        group,
        this.#conduct,
        this.#place.firstLane,
        this.#speed * error,
        this.#register(),
      );
      this.#visitor.broken = group.broken > 0 && this.#random() < group.broken;
      if (group.bannedAfter !== undefined)
        banLater(this.#world, this.#visitor.host, 1000 * group.bannedAfter);
    }
    this.#present = true;
    this.#offer(1);
    const leavesAt = this.#after(group.stay, () => {
      this.#leave(this.#random() >= group.silent);
      this.#after(group.away, () => this.#arrive());
    });
    this.#visitor.arrive(this.#speed * this.#factor, leavesAt);
    this.#world.visits?.arrive(this.#visitor, group, this.#speed * this.#factor);
  }

  #leave(announced: boolean): void {
    this.#present = false;
    this.#offer(-1);
    if (!this.#visitor) return;
    this.#visitor.leave(announced);
    this.#world.visits?.leave(this.#visitor, announced);
  }

  #slow(slowed: boolean): void {
    const { slowdown } = this.#group;
    if (!slowdown) return;
    if (this.#present) this.#offer(-1);
    this.#factor = slowed ? slowdown.factor : 1;
    if (this.#present && this.#visitor) {
      this.#offer(1);
      this.#visitor.setSpeed(this.#speed * this.#factor);
      this.#world.visits?.setSpeed(this.#visitor, this.#speed * this.#factor);
    }
    this.#after(slowed ? slowdown.lasts : slowdown.after, () => this.#slow(!slowed));
  }
}
