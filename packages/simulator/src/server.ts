// The simulated server decides only when the engine runs: for a group of syncs, at the end of a
// lease, and for the next page of a job.
import {
  announceLeaving,
  type Checkpoint,
  type CheckpointQuery,
  type Host,
  hearCheckpoint,
} from '@tabgrid/core';
import {
  type Answer,
  continueJobs,
  expireLeases,
  extendLeases,
  followUp,
  type Inbox,
  noWakeups,
  Rests,
  runNow,
  type SyncCall,
  syncHosts,
  WaitingRoom,
  type Wakeups,
} from '@tabgrid/engine';
import type { Agenda } from './agenda.ts';
import { NUMBER_INBOX } from './inbox.ts';
import type { Commit } from './store/changes.ts';
import type { MemoryStore } from './store/memory-store.ts';

/** A host as the server meets it. */
export interface Client {
  readonly host: Host;
  readonly present: boolean;
  /** Uploads its checkpoints, and returns its request. */
  speak(): SyncCall;
  listen(answer: Answer): void;
  /** Its request or the reply was lost, and it cannot tell which. */
  missReply(): void;
}

export interface Network {
  losesRequest(): boolean;
  losesReply(): boolean;
}

export class Server {
  inbox: Inbox = NUMBER_INBOX;
  network?: Network;
  readonly #agenda: Agenda;
  readonly #store: MemoryStore;
  readonly #latencyMs: number;
  readonly #listeners: ((commit: Commit) => void)[] = [];
  #rests = new Rests();
  /** Every host that has had its reply counts as holding a poll open. */
  #waiting = new WaitingRoom<Client>();
  #group = new Set<Client>();
  #pageIsDue = false;
  /** Set while the server is down: what is to happen once it is back. */
  #deferred?: (() => void)[];

  constructor(agenda: Agenda, store: MemoryStore, latencyMs: number) {
    this.#agenda = agenda;
    this.#store = store;
    this.#latencyMs = latencyMs;
  }

  /** A listener that wants to change the store must do so later, through `at`. */
  onCommit(listener: (commit: Commit) => void): void {
    this.#listeners.push(listener);
  }

  /** The store survives. All that the process held in memory is lost. */
  crash(): void {
    this.#deferred = [];
    this.#rests = new Rests();
    this.#waiting = new WaitingRoom();
  }

  restart(): void {
    const deferred = this.#deferred ?? [];
    this.#deferred = undefined;
    const hosts = [...this.#store.presence.all];
    this.transact(() => runNow(extendLeases(this.#store, hosts)));
    for (const host of hosts) this.watchLease(host);
    for (const happen of deferred) happen();
  }

  whenUp(happen: () => void): void {
    if (this.#deferred) this.#deferred.push(happen);
    else happen();
  }

  /** At that time, or as soon after it as the server is up. */
  at(timeMs: number, happen: () => void): void {
    this.#agenda.at(timeMs, () => this.whenUp(happen));
  }

  /** Draws whether a request that is sent now gets through. */
  receives(): boolean {
    return !this.#deferred && !this.network?.losesRequest();
  }

  /** Syncs that arrive within one latency of the first share its commit. */
  sync(client: Client): void {
    this.#waiting.take(client.host.id);
    if (this.#group.size === 0) this.#agenda.after(this.#latencyMs, () => this.#syncGroup());
    this.#group.add(client);
  }

  /** A sync with no latency and no poll after it, for a client that has no cores left to give. */
  stop(client: Client): void {
    this.#waiting.take(client.host.id);
    this.#exchange([client]);
  }

  /** Returns the checkpoint if the server keeps it. The next commit stores it. */
  upload(attemptId: string, saved: CheckpointQuery & { hash: string }): Checkpoint | null {
    const claim = this.#store.claims.named(attemptId);
    return claim ? hearCheckpoint(this.#store, claim, saved) : null;
  }

  /** The client has gone, with or without a word. Its lease runs out unless it comes back. */
  disconnect({ host }: Client, announced: boolean): void {
    this.#waiting.take(host.id);
    if (announced) {
      this.transact(() => announceLeaving(this.#store, host));
      this.#store.presence.file(host);
    }
    this.watchLease(host);
  }

  /** A host that syncs in time needs no timer, so only those that may fall silent are watched. */
  watchLease(host: Host): void {
    this.at(host.leaseUntil ?? Number.POSITIVE_INFINITY, () => {
      this.transact(() => runNow(expireLeases(this.#store, [host])));
      if (host.leaseUntil === null) this.#store.presence.file(host);
    });
  }

  transact(change: () => void): void {
    change();
    runNow(followUp(this.#store));
    const commit = this.#store.commit();
    for (const listener of this.#listeners) listener(commit);
    this.#wake(commit.wakeups);
    this.#scheduleNextPage();
  }

  /** Wakes hosts for tasks that have come on offer with no change to their records. */
  offer(offers: number): void {
    this.#wake({ ...noWakeups(), offers });
  }

  #wake(wakeups: Wakeups): void {
    for (const client of this.#waiting.takeWoken(wakeups).polls) this.sync(client);
  }

  #scheduleNextPage(): void {
    const bag = this.#store.bag();
    if (bag.openJobs === 0 || this.#pageIsDue) return;
    this.#pageIsDue = true;
    this.at(this.#agenda.now + this.#latencyMs, () => {
      this.#pageIsDue = false;
      this.transact(() => runNow(continueJobs(this.#store, bag)));
    });
  }

  #answer(clients: readonly Client[]): Answer[] {
    const store = this.#store;
    let answers: Answer[] = [];
    this.transact(() => {
      const calls = clients.map((client) => client.speak());
      answers = runNow(syncHosts(store, calls, { inbox: this.inbox, rests: this.#rests }));
      for (const { host } of clients) store.presence.file(host);
    });
    return answers;
  }

  #syncGroup(): void {
    const clients = [...this.#group].filter((client) => client.present);
    this.#group = new Set();
    this.#exchange(clients);
  }

  #exchange(clients: readonly Client[]): void {
    const heard: Client[] = [];
    for (const client of clients) {
      if (this.receives()) heard.push(client);
      else this.#drop(client);
    }
    if (heard.length === 0) return;
    const answers = this.#answer(heard);
    for (const [at, client] of heard.entries()) {
      const answer = answers[at] as Answer;
      if (this.network?.losesReply()) {
        this.#drop(client);
        continue;
      }
      if (client.present) this.#waiting.enter(client.host.id, client, answer.hasRoom);
      client.listen(answer);
    }
  }

  #drop(client: Client): void {
    client.missReply();
    this.watchLease(client.host);
  }
}
