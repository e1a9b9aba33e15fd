import type { SyncReply } from '@tabgrid/core';
import type { Context } from 'hono';
import type { Dispatcher } from '../../dispatch/dispatcher.ts';
import type { SyncCall } from '../../dispatch/sync.ts';
import type { Backend } from '../../store/backend.ts';
import type { Env } from '../api/env.ts';
import type { Peering, PeerRow, RelayedBody } from '../api/peering.ts';
import { asGuest, identifyGuest, identifyPeer } from './guests.ts';
import { Lender } from './lender.ts';
import { relayAttempt, relayFile, relayLeaving } from './relay.ts';

/** Lends this server's hosts to its peers, and takes theirs as guests. */
export class Peers implements Peering {
  readonly lender: Lender;
  readonly asGuest = asGuest;
  readonly #backend: Backend;

  constructor(backend: Backend, dispatcher: Dispatcher) {
    this.lender = new Lender(backend, dispatcher);
    this.#backend = backend;
  }

  identifyPeer(key: string | undefined): Promise<PeerRow> {
    return identifyPeer(this.#backend, key);
  }

  identifyGuest(peer: PeerRow, number: string): Promise<number> {
    return identifyGuest(this.#backend, peer, number);
  }

  sync(call: SyncCall, signal: AbortSignal): Promise<SyncReply> | undefined {
    // A host whose volunteer was never asked about peers has never had a loan.
    const mayHaveLoans =
      call.request.helpsPeers !== undefined && this.lender.roster.peers.length > 0;
    return mayHaveLoans ? this.lender.sync(call, signal) : undefined;
  }

  relayAttempt(c: Context<Env>, body: RelayedBody): Promise<Response | undefined> {
    return relayAttempt(c, this.lender.roster, body);
  }

  relayFile(c: Context<Env>): Promise<Response | undefined> {
    return relayFile(c, this.lender.roster);
  }

  relayLeaving(c: Context<Env>): Promise<void> {
    return relayLeaving(c, this.lender.roster);
  }
}
