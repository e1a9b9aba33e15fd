// The lender's side of a sync. The host talks only to this server, which passes on what concerns
// its peers, and only once the host has been offered this server's own work.
import { setTimeout as sleep } from 'node:timers/promises';
import type { SyncReply } from '@tabgrid/core';
import { type Offer, offerHost, rankPeers } from '@tabgrid/scheduler';
import type { Dispatcher } from '../../dispatch/dispatcher.ts';
import type { SyncCall } from '../../dispatch/sync.ts';
import type { Backend } from '../../store/backend.ts';
import type { PeerRow } from '../api/peering.ts';
import { exchange, type News, type Speaker } from './exchange.ts';
import { hearLoans, type Loan, loansOf } from './loans.ts';
import { Roster } from './roster.ts';

/** The longest that one peer can keep a host from this server's work. */
const PATIENCE_MS = 4_000;

const NO_NEWS: News = { revoked: [], leases: [], bags: [] };

function merged(reply: SyncReply, news: Partial<SyncReply>): SyncReply {
  const { acknowledged = [], revoked = [], leases = [], bags = [] } = news;
  return {
    heartbeatMs: reply.heartbeatMs,
    acknowledged: [...reply.acknowledged, ...acknowledged],
    revoked: [...new Set([...reply.revoked, ...revoked])],
    leases: [...reply.leases, ...leases],
    bags: [...reply.bags, ...bags],
  };
}

export class Lender {
  readonly roster: Roster;
  readonly #backend: Backend;
  readonly #dispatcher: Dispatcher;
  /** The exchanges under way, by peer and host, so that a slow peer is not sent the same reports over and over. */
  readonly #underWay = new Set<string>();

  constructor(backend: Backend, dispatcher: Dispatcher) {
    this.roster = new Roster(backend);
    this.#backend = backend;
    this.#dispatcher = dispatcher;
  }

  async sync(call: SyncCall, signal: AbortSignal): Promise<SyncReply> {
    const { hostId, request } = call;
    const known = await loansOf(this.#backend, hostId);
    const borrowed = new Set(known.map((loan) => loan.attemptId));
    const isOwn = ({ attemptId }: { attemptId: string }): boolean => !borrowed.has(attemptId);
    const own = { holding: request.holding.filter(isOwn), reports: request.reports.filter(isOwn) };
    const atHome = (wait: boolean): Promise<SyncReply> =>
      this.#dispatcher.sync({ ...call, request: { ...request, ...own, wait } }, signal);

    const willing = request.helpsPeers === true && request.cores > 0;
    const ranked = willing ? rankPeers(this.roster.wanting, hostId, this.#backend.now()) : [];
    const mayStart = ranked.length > 0 && own.holding.length === 0;
    if (known.length === 0 && !mayStart) return atHome(request.wait);

    const held = await hearLoans(this.#backend, hostId, known, request);
    const acknowledged = request.reports.filter((r) => !isOwn(r)).map((r) => r.attemptId);
    let reply = merged(await atHome(false), { acknowledged });
    const busy = reply.leases.length > 0 || own.holding.length > reply.revoked.length;
    if (busy || !willing) reply = merged(reply, this.recall(hostId, request, held));
    else reply = await this.#lend(call, ranked, held, reply);

    const quiet = reply.acknowledged.length + reply.revoked.length + reply.leases.length === 0;
    if (!quiet || !request.wait) return reply;
    reply = await atHome(true);
    const unfinished = held.filter((loan) => !loan.report);
    return reply.leases.length > 0
      ? merged(reply, this.recall(hostId, request, unfinished))
      : reply;
  }

  async #lend(
    { hostId, request }: SyncCall,
    ranked: readonly PeerRow[],
    held: readonly Loan[],
    atHome: SyncReply,
  ): Promise<SyncReply> {
    const heldFor = (peer: PeerRow): Loan[] => held.filter((loan) => loan.peerId === peer.id);
    const unfinished = (peer: PeerRow): number =>
      heldFor(peer).filter((loan) => !loan.report).length;
    const holding = this.roster.peers.filter((peer) => heldFor(peer).length > 0);
    const offers = offerHost(
      request.cores,
      ranked.map((peer) => this.roster.peers.find(({ id }) => id === peer.id) ?? peer),
      new Map(holding.map((peer) => [peer, unfinished(peer)])),
    );
    let reply = atHome;
    for (let next = offers.next(); !next.done; ) {
      const { peer } = next.value;
      const offer = { ...next.value, draining: request.draining || next.value.draining };
      const news = await this.#tell(hostId, request, offer, heldFor(peer));
      reply = merged(reply, news);
      next = offers.next(unfinished(peer) - news.revoked.length + news.leases.length);
    }
    return reply;
  }

  /** Gives the host's loans back, to continue from their checkpoints. It does not wait for the peers. */
  recall(hostId: number, speaker: Speaker, held: readonly Loan[]): News {
    for (const peer of this.roster.peers) {
      const own = held.filter((loan) => loan.peerId === peer.id);
      if (own.length > 0) void this.#tell(hostId, speaker, { peer, cores: 0, draining: true }, own);
    }
    return {
      ...NO_NEWS,
      revoked: held.filter((loan) => !loan.report).map((loan) => loan.attemptId),
    };
  }

  /** Never rejects. While a peer is down the host computes on, and a later sync tells the peer all. */
  #tell(hostId: number, speaker: Speaker, offer: Offer<PeerRow>, held: Loan[]): Promise<News> {
    const key = `${offer.peer.id} ${hostId}`;
    if (!this.roster.answers(offer.peer) || this.#underWay.has(key))
      return Promise.resolve(NO_NEWS);
    this.#underWay.add(key);
    const told = exchange(this.#backend, hostId, speaker, offer, held)
      .catch((error) => this.roster.noteFault(offer.peer, error))
      .catch((err) => this.#backend.log.error({ err }, 'lending a host failed'))
      .finally(() => this.#underWay.delete(key));
    const impatience = sleep(PATIENCE_MS, undefined, { ref: false });
    return Promise.race([told, impatience]).then((news) => news ?? NO_NEWS);
  }
}
