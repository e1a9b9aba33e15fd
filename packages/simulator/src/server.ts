// The server's loop around the production state machine and dispatch: group commits, long polls and
// the expiry of leases.
import {
  announceLeaving,
  type Claim,
  depart,
  type Host,
  retryTask,
  type Task,
} from '@tabgrid/core';
import { assignWork, CROWD_SIZE, crowdOf, hasRoom, reviewHost } from '@tabgrid/scheduler';
import type { Agenda } from './agenda.ts';
import type { MemoryStore } from './memory-store.ts';

/** A host as the server meets it. */
export interface Client {
  readonly host: Host;
  /** The attempts that the server has leased to it. */
  leased: Claim[];
  queued: boolean;
  /** It wants no more than it holds. */
  readonly draining: boolean;
  /** Says its part of a sync through core's functions, or returns false if it has gone. */
  speak(): boolean;
  /** The reply: `leased` is now up to date. */
  listen(): void;
}

/** As the server's parking does. */
const SPARE_WAKEUPS = 32;

export class Server {
  /** Tasks that failed, each of which the scientist retries at once. */
  failedTasks = 0;
  onLease?: (claim: Claim) => void;
  onChange?: (task: Task) => void;
  onAssigned?: () => void;
  readonly #agenda: Agenda;
  readonly #store: MemoryStore;
  readonly #latencyMs: number;
  readonly #clients = new Map<number, Client>();
  readonly #present = new Set<Host>();
  readonly #withRoom = new Set<Client>();
  #recent: Host[] = [];
  #queue: Client[] = [];
  #offers = 0;

  constructor(agenda: Agenda, store: MemoryStore, latencyMs: number) {
    this.#agenda = agenda;
    this.#store = store;
    this.#latencyMs = latencyMs;
  }

  /** Syncs that arrive within one latency of the first share its commit. */
  sync(client: Client): void {
    if (client.queued) return;
    client.queued = true;
    this.#clients.set(client.host.id, client);
    if (this.#queue.push(client) === 1)
      this.#agenda.after(this.#latencyMs, () => this.#commitGroup());
  }

  /** The client has gone, with or without a word. Its lease runs out unless it comes back. */
  disconnect(client: Client, announced: boolean): void {
    const { host } = client;
    this.#withRoom.delete(client);
    if (announced) {
      announceLeaving(this.#store, host);
      this.#present.delete(host);
    }
    this.#agenda.at(host.leaseUntil ?? Number.POSITIVE_INFINITY, () => {
      if (host.leaseUntil === null || host.leaseUntil > this.#agenda.now) return;
      depart(this.#store, host, client.leased, 'lost');
      client.leased = [];
      this.#clients.delete(host.id);
      this.#present.delete(host);
      this.commit();
    });
  }

  commit(): void {
    this.#store.commit(this.#noticeChange);
    this.wake(this.#offers);
    this.#offers = 0;
  }

  wake(offers: number): void {
    let wanted = offers > 0 ? offers + SPARE_WAKEUPS : 0;
    for (const client of this.#withRoom) {
      if (wanted-- === 0) return;
      this.sync(client);
    }
  }

  readonly #noticeChange = (task: Task): void => {
    this.onChange?.(task);
    if (task.state === 'failed' && task.failedParents === 0) {
      this.failedTasks += 1;
      retryTask(this.#store, task);
      this.#store.queues.file(task);
    }
    if (task.state === 'waiting' && task.stateSince === this.#agenda.now) this.#offers += 1;
    const woken = task.attempts
      .filter((a) => a.state === 'cancelled' && a.endedAt === this.#agenda.now)
      .map((a) => a.hostId);
    for (const id of [...woken, task.reservedFor]) {
      const client = id === null ? undefined : this.#clients.get(id);
      if (client) this.sync(client);
    }
  };

  #commitGroup(): void {
    const store = this.#store;
    const queued = this.#queue;
    this.#queue = [];
    const group = queued.filter((client) => client.speak());
    store.tellChildren();
    const asking: Host[] = [];
    for (const client of group) {
      const { host } = client;
      client.leased = reviewHost(store, host, client.leased);
      if (client.draining) host.maxHeld = 0;
      if (hasRoom(store, host)) asking.push(host);
      this.#present.add(host);
      if (this.#recent.push(host) > 2 * CROWD_SIZE) this.#recent = this.#recent.slice(CROWD_SIZE);
    }
    if (asking.length > 0) this.#assign(asking);
    this.onAssigned?.();
    store.commit(this.#noticeChange);

    for (const client of queued) client.queued = false;
    for (const client of group) this.#withRoom.delete(client);
    this.commit();
    for (const client of group) {
      if (hasRoom(store, client.host)) this.#withRoom.add(client);
      client.listen();
    }
  }

  #assign(asking: readonly Host[]): void {
    const store = this.#store;
    const present =
      this.#present.size <= CROWD_SIZE
        ? this.#present
        : this.#recent.slice(-CROWD_SIZE).filter((host) => this.#present.has(host));
    const assigning = assignWork(store, asking, store.bags, crowdOf(asking, present));
    let next = assigning.next();
    while (!next.done) {
      store.commit(this.#noticeChange);
      next = assigning.next(store.window(next.value));
    }
    for (const claim of next.value) {
      this.#clients.get(claim.attempt.hostId)?.leased.push(claim);
      this.onLease?.(claim);
    }
  }
}
