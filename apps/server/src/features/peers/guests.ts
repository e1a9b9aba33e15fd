// The borrower's side. A lent host is an ordinary host here, so leases, hand-over and verification
// need no special case for it.
import { newHost, Refusal, type Statement } from '@tabgrid/core';
import { and, eq, gt } from 'drizzle-orm';
import type { SyncCall } from '../../dispatch/sync.ts';
import { hashOf } from '../../platform/secrets.ts';
import type { Backend } from '../../store/backend.ts';
import { bagIsRunning } from '../../store/conditions.ts';
import { bags, hosts, owners, peers } from '../../store/schema/schema.ts';
import type { PeerRow } from '../api/peering.ts';

const HOUR_MS = 3_600_000;
/** Each guest is a row in `hosts`, so a peer must not be able to add them without end. */
const GUESTS_PER_HOUR = 10_000;

export async function identifyPeer({ db }: Backend, key = ''): Promise<PeerRow> {
  const [peer] = await db
    .select()
    .from(peers)
    .where(eq(peers.keyHash, hashOf(key)));
  if (!peer) throw new Refusal('No peer has that key here.', 'unauthorized');
  return peer;
}

/** Returns the id of the host that the peer calls `number`. Its first request registers it. */
export async function identifyGuest(
  backend: Backend,
  peer: PeerRow,
  number: string,
): Promise<number> {
  if (!/^\d{1,10}$/.test(number)) throw new Refusal("A guest's number must be a whole number.");
  // No token hashes to this, so only the peer's key reaches the host.
  const tokenHash = `guest ${peer.id} ${number}`;
  const { db } = backend;
  const [known] = await db
    .select({ id: hosts.id })
    .from(hosts)
    .where(eq(hosts.tokenHash, tokenHash));
  if (known) return known.id;

  const recent = and(eq(hosts.ownerId, peer.ownerId), gt(hosts.seenAt, backend.now() - HOUR_MS));
  if ((await db.$count(hosts, recent)) >= GUESTS_PER_HOUR) {
    throw new Refusal(`A peer may lend ${GUESTS_PER_HOUR} hosts in an hour.`, 'too-many');
  }
  await db
    .insert(hosts)
    .values({
      ...newHost(0, peer.ownerId),
      id: undefined,
      guest: true,
      tokenHash,
      label: `Lent by ${peer.name}`,
      seenAt: backend.now(),
    })
    .onConflictDoNothing();
  return identifyGuest(backend, peer, number);
}

/** Whatever else its request carries, a guest is never trusted, and never lent on to a third server. */
export function asGuest({ hostId, request }: SyncCall, peer: PeerRow): SyncCall {
  const network = `peer ${peer.id}`;
  return { hostId, request: { ...request, helpsPeers: undefined }, network, trusted: false };
}

export async function statementFor({ db }: Backend, peer: PeerRow): Promise<Statement> {
  const [owner] = await db.select().from(owners).where(eq(owners.id, peer.ownerId));
  const open = await db.$count(bags, and(bagIsRunning, eq(bags.atHome, false)));
  return { wantsHosts: open > 0, acceptedMs: owner?.acceptedMs ?? 0 };
}
