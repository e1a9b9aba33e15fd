import type { PeerStatus } from '@tabgrid/core';
import { isOverdrawn } from '@tabgrid/scheduler';
import { and, countDistinct, eq, isNull } from 'drizzle-orm';
import type { Backend } from '../../store/backend.ts';
import { hostIsPresent } from '../../store/conditions.ts';
import { hosts, loans } from '../../store/schema/schema.ts';
import type { PeerRow } from '../api/peering.ts';
import type { Contact, Roster } from './roster.ts';

function stateOf(
  peer: PeerRow,
  contact: Contact = { problem: 'It has not answered yet.' },
): Pick<PeerStatus, 'state' | 'problem'> {
  if (!peer.key) return { state: 'needs-key' };
  if ('problem' in contact) return { state: 'unreachable', ...contact };
  if (isOverdrawn(peer)) return { state: 'overdrawn' };
  return { state: contact.wantsHosts ? 'wants-hosts' : 'idle' };
}

export async function peerStatus(
  { db }: Backend,
  roster: Roster,
  peer: PeerRow,
): Promise<PeerStatus> {
  const [lent] = await db
    .select({ hosts: countDistinct(loans.hostId) })
    .from(loans)
    .innerJoin(hosts, eq(hosts.id, loans.hostId))
    .where(and(eq(loans.peerId, peer.id), isNull(loans.report), hostIsPresent));
  return {
    name: peer.name,
    url: peer.url,
    policy: peer.policy,
    trialSeconds: peer.trialMs / 1000,
    ...stateOf(peer, roster.contactWith(peer)),
    balanceSeconds: peer.balanceMs / 1000,
    receivedSeconds: peer.receivedMs / 1000,
    givenSeconds: peer.givenMs / 1000,
    deliveredSeconds: peer.deliveredMs / 1000,
    hostsBorrowed: await db.$count(hosts, and(eq(hosts.ownerId, peer.ownerId), hostIsPresent)),
    hostsLent: lent?.hosts ?? 0,
  };
}
