// The administrator's side: adding, changing and removing peers.
import { type IssuedKey, type NewPeer, type PeerChange, Refusal } from '@tabgrid/core';
import { NEW_ACCOUNT } from '@tabgrid/scheduler';
import { eq } from 'drizzle-orm';
import type { Db } from '../../platform/database/database.ts';
import { hashOf, newSecret } from '../../platform/secrets.ts';
import type { Backend } from '../../store/backend.ts';
import { peers } from '../../store/schema/schema.ts';
import type { PeerRow } from '../api/peering.ts';
import { addOwners } from '../volunteers/add.ts';

/** The number is bounded because each peer is asked for its statement every second. */
const MAX_PEERS = 64;

const newKey = (): string => `peer_${newSecret()}`;
const folded = (name: string): string => name.trim().normalize().toLowerCase();

function named(all: readonly PeerRow[], name: string): PeerRow {
  const peer = all.find((each) => folded(each.name) === folded(name));
  if (peer) return peer;
  throw new Refusal(`There is no peer named ${name}. "tabgrid peers" lists them.`, 'not-found');
}

export function loadPeers(db: Db): Promise<PeerRow[]> {
  return db.select().from(peers).orderBy(peers.id);
}

/** One server under two names would have two votes. */
function checkUrl(others: readonly PeerRow[], link: string): string {
  const { origin } = new URL(link);
  const twin = others.find((peer) => peer.url === origin);
  if (twin) throw new Refusal(`${origin} is already the peer ${twin.name}.`, 'conflict');
  return origin;
}

function checkKey(all: readonly PeerRow[], key: string | undefined): void {
  if (!key || !all.some((peer) => peer.keyHash === hashOf(key))) return;
  throw new Refusal(
    "This server made that key. Send it to the peer's administrator, and enter the one they send you.",
  );
}

export function addPeer(backend: Backend, { trialSeconds, ...peer }: NewPeer): Promise<IssuedKey> {
  return backend.db.transaction(async (tx) => {
    const all = await loadPeers(tx);
    if (all.length >= MAX_PEERS) throw new Refusal(`A server has at most ${MAX_PEERS} peers.`);
    if (all.some(({ name }) => folded(name) === folded(peer.name))) {
      throw new Refusal(`There is already a peer named ${peer.name}.`, 'conflict');
    }
    const url = checkUrl(all, peer.url);
    checkKey(all, peer.key);
    const key = newKey();
    await tx.insert(peers).values({
      ...peer,
      ...NEW_ACCOUNT,
      url,
      keyHash: hashOf(key),
      ownerId: (await addOwners(tx, backend.now(), 1))[0] as number,
      trialMs: 1000 * trialSeconds,
    });
    return { name: peer.name, key };
  });
}

/** Returns the peer's id. */
export async function changePeer(
  { db }: Backend,
  name: string,
  change: PeerChange,
): Promise<number> {
  const all = await loadPeers(db);
  const peer = named(all, name);
  const { url = peer.url, key, policy, trialSeconds = peer.trialMs / 1000 } = change;
  checkKey(all, key);
  const others = all.filter((each) => each !== peer);
  await db
    .update(peers)
    .set({ url: checkUrl(others, url), key, policy, trialMs: 1000 * trialSeconds })
    .where(eq(peers.id, peer.id));
  return peer.id;
}

export async function reissueKey({ db }: Backend, name: string): Promise<IssuedKey> {
  const peer = named(await loadPeers(db), name);
  const key = newKey();
  await db
    .update(peers)
    .set({ keyHash: hashOf(key) })
    .where(eq(peers.id, peer.id));
  return { name: peer.name, key };
}

/** The peer's owner is kept, since accepted results name that owner. The guests' leases run out. */
export async function removePeer({ db }: Backend, name: string): Promise<void> {
  await db.delete(peers).where(eq(peers.id, named(await loadPeers(db), name).id));
}
