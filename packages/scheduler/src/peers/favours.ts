// Decides which peer is lent idle hosts. `network-of-favors` is OurGrid's, as the survey describes
// it. The survey's `tit-for-tat` plays in rounds. Here a round is an amount of work, not of time,
// because a peer that was busy for a while has not defected.
import type { PeerPolicy } from '@tabgrid/core';
import { sort } from 'd3-array';

/** One server's own record of a peer. Work is accepted work, in milliseconds at speed 1. */
export interface Account {
  readonly receivedMs: number;
  readonly givenMs: number;
  /** What the peer is owed. It stops at 0, so that a debtor gains nothing by a new name. */
  readonly balanceMs: number;
}

export interface Terms {
  readonly policy: PeerPolicy;
  readonly trialMs: number;
}

export const NEW_ACCOUNT: Account = { receivedMs: 0, givenMs: 0, balanceMs: 0 };

/** Hosts take turns among peers with equal balances, and move on this often. */
const TURN_MS = 60_000;

/**
 * Updates an account to new totals. `receivedMs` may fall, when results are recalled. `statedMs` is
 * what the peer says that we gave it. A lower statement than before is ignored, or a peer could
 * raise its balance by understating what it got.
 */
export function settleAccount(account: Account, receivedMs: number, statedMs: number): Account {
  const givenMs = Math.max(account.givenMs, statedMs);
  const changeMs = receivedMs - account.receivedMs - (givenMs - account.givenMs);
  return { receivedMs, givenMs, balanceMs: Math.max(0, account.balanceMs + changeMs) };
}

export function isOverdrawn({ policy, trialMs, givenMs, receivedMs }: Account & Terms): boolean {
  return policy === 'tit-for-tat' && givenMs >= receivedMs + trialMs;
}

/** The peers that this host may be lent to, the one owed most first. */
export function rankPeers<Peer extends Account & Terms>(
  wanting: readonly Peer[],
  hostId: number,
  now: number,
): Peer[] {
  const open = wanting.filter((peer) => !isOverdrawn(peer));
  const turn = hostId + Math.floor(now / TURN_MS);
  const balances = sort(new Set(open.map((peer) => peer.balanceMs)), (balance) => -balance);
  return balances.flatMap((balance) => {
    const equals = open.filter((peer) => peer.balanceMs === balance);
    const first = turn % equals.length;
    return [...equals.slice(first), ...equals.slice(0, first)];
  });
}
