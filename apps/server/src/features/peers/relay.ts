// A lent host's files and checkpoints pass through this server, which keeps no copy. Each of these
// sits in a host's route, and steps aside unless the request concerns a loan.
import { MissingFiles, Refusal } from '@tabgrid/core';
import { and, eq, isNull, type SQL, sql } from 'drizzle-orm';
import type { Context, MiddlewareHandler } from 'hono';
import { z } from 'zod';
import { loans } from '../../store/schema/schema.ts';
import type { Env } from '../api/env.ts';
import { requestChunks } from '../api/streams.ts';
import { AS_DOWNLOAD } from '../files/send.ts';
import { checkFileAccess } from '../hosts/file-access.ts';
import type { PeerRow } from './manage.ts';
import { askPeer, type PeerCall, PeerFault, sendToPeer } from './peer-calls.ts';

const LEAVE_TIMEOUT_MS = 2_000;
/** A host reads nothing more for a loan that it has reported, though the peer may not know yet. */
const isHeld = isNull(loans.report);

/** The peers that the host has such a loan from. */
async function borrowers(c: Context<Env>, such?: SQL): Promise<PeerRow[]> {
  if (c.get('lender').roster.peers.length === 0) return [];
  const { backend, lender, hostId } = c.var;
  const rows = await backend.db
    .selectDistinct({ peerId: loans.peerId })
    .from(loans)
    .where(and(eq(loans.hostId, hostId), such));
  return lender.roster.peers.filter(({ id }) => rows.some(({ peerId }) => peerId === id));
}

async function* capped(c: Context<Env>, limit: number): AsyncGenerator<Uint8Array> {
  let sizeBytes = 0;
  for await (const chunk of requestChunks(c)) {
    sizeBytes += chunk.length;
    if (sizeBytes > limit) throw Refusal.overLimit('The file', 'resultBytes', limit);
    yield chunk;
  }
}

/** A peer's 401 is never passed on: the host would take it that this server has disowned it. */
async function forward(c: Context<Env>, peer: PeerRow, body?: PeerCall): Promise<Response> {
  const url = new URL(c.req.url);
  const path = url.pathname.replace('/api/v1', '') + url.search;
  const call = { ...body, method: c.req.method, hostId: c.var.hostId, signal: c.req.raw.signal };
  try {
    if (call.method === 'POST') return c.json(await askPeer(peer, path, MissingFiles, call));
    const reply = await sendToPeer(peer, path, call);
    if (call.method === 'GET' && reply.body) return c.body(reply.body, 200, AS_DOWNLOAD);
    await reply.body?.cancel();
    return c.body(null, 204);
  } catch (error) {
    if (!(error instanceof PeerFault)) throw error;
    if (error.final) throw new Refusal(`${peer.name} refused that. ${error.message}`);
    if (error.status === 404 || error.status === 409) {
      throw new Refusal(`${peer.name} has no such thing for this attempt.`, 'not-found');
    }
    return c.json(
      { error: { code: 'unavailable', message: `${peer.name} is not answering.` } },
      503,
    );
  }
}

const BODIES = {
  none: async () => ({}),
  json: async (c) => ({ json: await c.req.json().catch(() => null) }),
  bytes: async (c) => ({ body: await c.req.arrayBuffer() }),
  stream: async (c) => ({ body: capped(c, c.var.backend.limits.resultBytes) as never }),
} satisfies Record<string, (c: Context<Env>) => Promise<PeerCall>>;

/** For a route under an attempt. It goes after the route's limit on the body. */
export function relayAttempt(body: keyof typeof BODIES): MiddlewareHandler<Env> {
  return async (c, next) => {
    const { id, hash } = c.req.param() as Record<string, string | undefined>;
    const sound = z.uuid().safeParse(id).success && /^[0-9a-f]*$/.test(hash ?? '');
    const such = and(eq(loans.attemptId, id as string), body === 'none' ? isHeld : undefined);
    const [peer] = sound ? await borrowers(c, such) : [];
    return peer ? forward(c, peer, await BODIES[body](c)) : next();
  };
}

/** A peer hears only of the files that its own leases named. */
export const relayFile: MiddlewareHandler<Env> = async (c, next) => {
  const hash = c.req.param('hash') ?? '';
  const named = sql`strpos(${loans.hashes}, ${`"${hash}"`}) > 0`;
  const [peer] = /^[0-9a-f]{64}$/.test(hash) ? await borrowers(c, and(named, isHeld)) : [];
  if (!peer) return next();
  const isAlsoOwn = await checkFileAccess(c.var.backend, c.var.hostId, hash).then(
    () => true,
    () => false,
  );
  return isAlsoOwn ? next() : forward(c, peer);
};

/** If the word is lost, the lease there runs out instead. */
export const relayLeaving: MiddlewareHandler<Env> = async (c, next) => {
  const call = { method: 'POST', hostId: c.var.hostId };
  await Promise.allSettled(
    (await borrowers(c)).map(async (peer) => {
      const signal = AbortSignal.timeout(LEAVE_TIMEOUT_MS);
      await (await sendToPeer(peer, '/host/leave', { ...call, signal })).body?.cancel();
    }),
  );
  await next();
};
