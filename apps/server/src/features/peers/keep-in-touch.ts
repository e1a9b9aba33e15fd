import { setTimeout as sleep } from 'node:timers/promises';
import { eq } from 'drizzle-orm';
import type { Backend } from '../../store/backend.ts';
import { hosts } from '../../store/schema/schema.ts';
import type { PeerRow } from '../api/peering.ts';
import type { Lender } from './lender.ts';
import { forgetOldLoans, hostsInArrears, loansOf } from './loans.ts';

const POLL_MS = 1_000;
const POLLS_PER_TIDY = 3_600;

/** Reads the peer's statement, and passes on the reports of hosts that left during its outage. */
export async function visitPeer(backend: Backend, lender: Lender, peer: PeerRow): Promise<void> {
  await lender.roster.poll(peer);
  if (!lender.roster.answers(peer)) return;
  for (const hostId of await hostsInArrears(backend, peer.id)) {
    const [host] = await backend.db.select().from(hosts).where(eq(hosts.id, hostId));
    const reported = (await loansOf(backend, hostId)).filter(
      (loan) => loan.peerId === peer.id && loan.report,
    );
    // The recall also gives up the host's unfinished loans. If it is still here, its next sync takes them up.
    if (host) lender.recall(hostId, { ...host, holding: [] }, reported);
  }
}

/** Runs until `signal` aborts. A peer that is slow to answer holds up no other. */
export async function keepInTouch(
  backend: Backend,
  lender: Lender,
  signal: AbortSignal,
): Promise<void> {
  const visiting = new Set<number>();
  const complain = (err: unknown): void => {
    if (!signal.aborted) backend.log.error({ err }, 'keeping in touch with peers failed');
  };
  for (let polls = 1; !signal.aborted; polls++) {
    await lender.roster.load().catch(complain);
    for (const peer of lender.roster.peers) {
      if (visiting.has(peer.id)) continue;
      visiting.add(peer.id);
      void visitPeer(backend, lender, peer)
        .catch(complain)
        .finally(() => visiting.delete(peer.id));
    }
    if (polls % POLLS_PER_TIDY === 0) await forgetOldLoans(backend).catch(complain);
    await sleep(POLL_MS, undefined, { signal }).catch(() => {});
  }
}
