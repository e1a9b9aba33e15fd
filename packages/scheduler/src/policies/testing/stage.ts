// A bag and some hosts, set by hand, on the production dispatch. A task of cost 1 takes 10 s at speed 1.
import {
  type Claim,
  defaultRules,
  endAttempt,
  type Host,
  hearCheckpoint,
  hearHolding,
  type Ledger,
  newBag,
  newHost,
  newMemory,
  newOwner,
  newProject,
  newTask,
  type Task,
} from '@tabgrid/core';
import { sort, sum } from 'd3-array';
import { assignWork } from '../../dispatch/assign.ts';
import { reviewHost } from '../../dispatch/review.ts';
import type { Window } from '../../dispatch/window.ts';
import { policyNamed } from '../registry.ts';

export type HostSetting = Partial<Host> & {
  /** Its cores are taken up with another bag for this long. */
  busySeconds?: number;
};

export class Stage implements Ledger {
  now = 1_000_000;
  readonly rules = defaultRules;
  readonly tasks: Task[];
  readonly hosts: Host[] = [];
  readonly #bag;
  readonly #memory = newMemory();
  #ids = 0;

  constructor(policy: string, costs: number[], hosts: HostSetting[]) {
    const limits = { verify: 'none', errorTarget: 0.001, timeoutMs: 1e9 };
    const size = { total: costs.length, totalCost: sum(costs) };
    this.#bag = { ...newBag({ id: 1, policy, ...limits, ...size }), unitMs: 10_000 };
    this.tasks = costs.map((cost, index) => newTask(1, index, cost));
    for (const host of hosts) this.join(host);
  }

  bag = () => this.#bag;
  memory = () => this.#memory;
  host = (id: number) => this.hosts[id] as Host;
  owner = newOwner;
  project = newProject;
  newId = () => String(this.#ids++);
  random = () => 0.5;
  recall(): void {}

  announce(): void {}
  touch(): void {}

  /** Hosts are numbered from 0, and each has a network of its own unless told. */
  join({ busySeconds = 0, cores = 1, ...settings }: HostSetting = {}): void {
    const id = this.hosts.length;
    const freeAt = Array<number>(cores).fill(this.now + 1000 * busySeconds);
    const load = { cores, freeAt, maxHeld: 100, held: busySeconds > 0 ? cores : 0 };
    this.hosts.push({ ...newHost(id, id), network: String(id), ...load, ...settings });
  }

  /** Each of these hosts asks by itself, in turn. Returns the tasks that every host then holds. */
  ask(...ids: number[]): number[][] {
    for (const id of ids) {
      const crowd = this.hosts.filter((host) => host.cores > 0);
      const assigning = assignWork(this, [this.host(id)], [this.#bag], crowd);
      for (let next = assigning.next(); !next.done; ) next = assigning.next(this.#show(next.value));
    }
    return this.hosts.map(({ id }) => this.#claims(id).map(({ task }) => task.index));
  }

  /** The host that holds each task or has it reserved, once this host has asked. */
  planAfter(id: number): (number | null)[] {
    this.ask(id);
    return this.tasks.map((task) => task.attempts.at(-1)?.hostId ?? task.reservedFor);
  }

  /** The host says how far its tasks are, with a checkpoint if they have moved. */
  report(id: number, progress: number): void {
    const step = Math.round(100 * progress);
    for (const claim of this.#claims(id)) {
      hearHolding(this, claim, { computeMs: this.now - claim.attempt.leasedAt, step, progress });
      if (step > 0) hearCheckpoint(this, claim, { step, progress });
    }
    reviewHost(this, this.host(id), this.#claims(id));
  }

  leave(id: number): void {
    for (const claim of this.#claims(id)) endAttempt(this, claim, 'lost');
    this.host(id).cores = 0;
  }

  #claims(id: number): Claim[] {
    return this.tasks.flatMap((task) =>
      task.attempts
        .filter((attempt) => attempt.hostId === id && attempt.state === 'leased')
        .map((attempt) => ({ task, attempt })),
    );
  }

  #show({ queue, limit }: Window): Task[] {
    const queueOf = ({ state, attempts }: Task): string =>
      state === 'waiting' ? (attempts.length > 0 ? 'returned' : 'untried') : state;
    const { rank } = policyNamed(this.#bag.policy);
    const queued = this.tasks.filter((task) => queueOf(task) === queue);
    return sort(queued, (task) => rank?.(task.cost) ?? 0).slice(0, limit);
  }
}

export const speeds = (...benchmarks: number[]): HostSetting[] =>
  benchmarks.map((benchmark) => ({ benchmark }));

export const units = (count: number): number[] => Array<number>(count).fill(1);
