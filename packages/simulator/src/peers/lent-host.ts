// A simulated host whose volunteer has opted in. At each peer it is a guest with a visit of its own.
import { type Account, type Offer, offerHost, rankPeers, type Terms } from '@tabgrid/scheduler';
import type { Random } from '../distribution.ts';
import type { HostGroup } from '../scenario.ts';
import { Visitor } from '../visitor.ts';
import type { World } from '../world.ts';

/** One server's record of another. */
export interface Peer extends Account, Terms {
  readonly world: World;
  /** The owner that this server's hosts have when they are the peer's guests. */
  readonly guestsOwnerId: number;
}

export class LentHost {
  readonly #home: World;
  readonly #visitor: Visitor;
  readonly #group: HostGroup;
  readonly #peers: readonly Peer[];
  readonly #random: Random;
  readonly #guests = new Map<Peer, Visitor>();
  readonly #visiting = new Map<Peer, Visitor>();
  #speed: number;
  /** How often the host has been called home. An offer under way is dropped if this changes. */
  #recalls = 0;
  #gone = false;

  constructor(
    home: World,
    visitor: Visitor,
    group: HostGroup,
    speed: number,
    peers: readonly Peer[],
    random: Random,
  ) {
    this.#home = home;
    this.#visitor = visitor;
    this.#group = { ...group, trusted: false };
    this.#speed = speed;
    this.#peers = peers;
    this.#random = random;
    this.#beat();
  }

  setSpeed(speed: number): void {
    this.#speed = speed;
    for (const guest of this.#visiting.values()) guest.setSpeed(speed);
  }

  leave(announced: boolean): void {
    this.#gone = true;
    this.#recalls += 1;
    for (const guest of this.#visiting.values()) guest.leave(announced);
  }

  /** Its own server has work for it. */
  recall(): void {
    this.#recalls += 1;
    for (const peer of this.#visiting.keys()) this.#withdraw(peer);
  }

  #withdraw(peer: Peer): void {
    const guest = this.#visiting.get(peer) as Visitor;
    this.#visiting.delete(peer);
    guest.stop();
  }

  #beat(): void {
    const { agenda, store } = this.#home;
    agenda.after(store.rules.heartbeatMs, () => {
      if (this.#gone) return;
      this.#beat();
      if (this.#visitor.host.held > 0) return;
      const wanting = this.#peers.filter(({ world }) => world.store.bag().state === 'running');
      for (const [peer, guest] of this.#visiting) if (guest.host.held === 0) this.#withdraw(peer);
      const holding = new Map([...this.#visiting].map(([peer, guest]) => [peer, guest.host.held]));
      const ranked = rankPeers(wanting, this.#visitor.host.id, agenda.now);
      const offers = offerHost(this.#group.cores, ranked, holding);
      this.#offer(offers, offers.next().value);
    });
  }

  #offer(offers: Generator<Offer<Peer>, undefined, number>, offer: Offer<Peer> | undefined): void {
    if (!offer) return;
    const { peer, cores, draining } = offer;
    const guest = this.#guestAt(peer);
    guest.lend(cores, draining);
    peer.world.server.sync(guest);
    const recalls = this.#recalls;
    this.#home.agenda.after(2000 * peer.world.scenario.latencySeconds, () => {
      if (recalls !== this.#recalls) return;
      // The cores that this peer did not fill are offered to the next peer, so the guest gives them up.
      const held = guest.host.held;
      guest.lend(Math.max(1, Math.min(cores, held)), draining || held === 0);
      this.#offer(offers, offers.next(held).value);
    });
  }

  #guestAt(peer: Peer): Visitor {
    const { benchmark } = this.#visitor.host;
    const guest =
      this.#guests.get(peer) ??
      new Visitor(
        peer.world,
        this.#group,
        this.#random,
        0,
        benchmark,
        peer.world.store.register(peer.guestsOwnerId, true),
      );
    this.#guests.set(peer, guest);
    if (!this.#visiting.has(peer)) guest.arrive(this.#speed, Number.POSITIVE_INFINITY);
    this.#visiting.set(peer, guest);
    return guest;
  }
}
