// Where sharing hosts with peers joins the hosts' routes. `main/` supplies the implementation, and a
// server without one serves its own hosts just the same.
import { Refusal, type SyncReply } from '@tabgrid/core';
import type { Context, MiddlewareHandler } from 'hono';
import type { SyncCall } from '../../dispatch/sync.ts';
import type { peers } from '../../store/schema/schema.ts';
import type { Env } from './env.ts';

export type PeerRow = typeof peers.$inferSelect;

/** How a relayed request's body is read. */
export type RelayedBody = 'none' | 'json' | 'bytes' | 'stream';

export interface Peering {
  identifyPeer(key: string | undefined): Promise<PeerRow>;
  /** Returns the id that this server has for the host that the peer calls `number`. */
  identifyGuest(peer: PeerRow, number: string): Promise<number>;
  /** Returns the call as it counts when `peer` makes it for one of its hosts. */
  asGuest(call: SyncCall, peer: PeerRow): SyncCall;
  /** Answers a sync that may concern a loan. For any other it returns nothing, at once. */
  sync(call: SyncCall, signal: AbortSignal): Promise<SyncReply> | undefined;
  /** These two resolve to the peer's reply, or to nothing if the request concerns no loan. */
  relayAttempt(c: Context<Env>, body: RelayedBody): Promise<Response | undefined>;
  relayFile(c: Context<Env>): Promise<Response | undefined>;
  /** Tells the peers that have borrowed the host that its page is closing. */
  relayLeaving(c: Context<Env>): Promise<void>;
}

export const noPeering = (): Refusal => new Refusal('This server has no peers.', 'not-found');

/** For a route under an attempt. It goes after the route's limit on the body. */
export function relayAttempt(body: RelayedBody): MiddlewareHandler<Env> {
  return async (c, next) => (await c.get('peering')?.relayAttempt(c, body)) ?? next();
}

export const relayFile: MiddlewareHandler<Env> = async (c, next) =>
  (await c.get('peering')?.relayFile(c)) ?? next();
