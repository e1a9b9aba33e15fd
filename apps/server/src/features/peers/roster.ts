import { Statement } from '@tabgrid/core';
import type { Backend } from '../../store/backend.ts';
import type { PeerRow } from '../api/peering.ts';
import { settle } from './accounts.ts';
import { loadPeers } from './manage.ts';
import { askPeer, PeerFault } from './peer-calls.ts';

const STATEMENT_TIMEOUT_MS = 5_000;

/** What this process last heard from a peer. */
export type Contact = { wantsHosts: boolean } | { problem: string };

/** The peers as of about a second ago, so that a host's request never waits to learn of them. */
export class Roster {
  peers: readonly PeerRow[] = [];
  readonly #backend: Backend;
  readonly #contacts = new Map<number, Contact>();

  constructor(backend: Backend) {
    this.#backend = backend;
  }

  async load(): Promise<void> {
    this.peers = await loadPeers(this.#backend.db);
  }

  /** Undefined until the peer has been asked. */
  contactWith(peer: PeerRow): Contact | undefined {
    return this.#contacts.get(peer.id);
  }

  answers(peer: PeerRow): boolean {
    return 'wantsHosts' in (this.contactWith(peer) ?? {});
  }

  get wanting(): PeerRow[] {
    return this.peers.filter((peer) => {
      const contact = this.contactWith(peer);
      return contact && 'wantsHosts' in contact && contact.wantsHosts;
    });
  }

  /** Hosts' syncs leave the peer alone until it gives a statement again. */
  noteFault(peer: PeerRow, error: unknown): void {
    if (!(error instanceof PeerFault)) throw error;
    this.#contacts.set(peer.id, { problem: error.message });
  }

  /** Asks the peer for its statement, and settles its account whether or not one comes. */
  async poll(peer: PeerRow): Promise<void> {
    const signal = AbortSignal.timeout(STATEMENT_TIMEOUT_MS);
    const statement = peer.key
      ? await askPeer(peer, '/peer/statement', Statement, { signal }).catch((error) =>
          this.noteFault(peer, error),
        )
      : undefined;
    await settle(this.#backend, peer.id, statement?.acceptedMs);
    if (statement) this.#contacts.set(peer.id, { wantsHosts: statement.wantsHosts });
  }
}
