import { settleAccount } from '@tabgrid/scheduler';
import { eq } from 'drizzle-orm';
import type { Backend } from '../../store/backend.ts';
import { owners, peers } from '../../store/schema/schema.ts';

/** Books what this server has accepted from the peer, and what the peer says it has accepted. */
export function settle({ db }: Backend, peerId: number, statedMs = 0): Promise<void> {
  return db.transaction(async (tx) => {
    const [peer] = await tx.select().from(peers).where(eq(peers.id, peerId)).for('update');
    if (!peer) return;
    const [owner] = await tx.select().from(owners).where(eq(owners.id, peer.ownerId));
    const account = settleAccount(peer, owner?.acceptedMs ?? 0, statedMs);
    if (account.receivedMs === peer.receivedMs && account.givenMs === peer.givenMs) return;
    await tx.update(peers).set(account).where(eq(peers.id, peerId));
  });
}
