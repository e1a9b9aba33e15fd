// A lent host's files and checkpoints pass through this server, which keeps no copy.
import { MissingFiles, Refusal } from '@tabgrid/core';
import { and, eq, isNull, type SQL, sql } from 'drizzle-orm';
import type { Context } from 'hono';
import { z } from 'zod';
import { loans } from '../../store/schema/schema.ts';
import type { Env } from '../api/env.ts';
import type { PeerRow, RelayedBody } from '../api/peering.ts';
import { requestChunks } from '../api/streams.ts';
import { AS_DOWNLOAD } from '../files/send.ts';
import { checkFileAccess } from '../hosts/file-access.ts';
import { askPeer, type PeerCall, PeerFault, sendToPeer } from './peer-calls.ts';
import type { Roster } from './roster.ts';

const LEAVE_TIMEOUT_MS = 2_000;
/** Once a host has reported a loan it may fetch no more for it, even before the peer has the report. */
const isHeld = isNull(loans.report);

/** The peers for which the host has a loan that meets the condition `such`. */
async function borrowers(c: Context<Env>, roster: Roster, such?: SQL): Promise<PeerRow[]> {
  if (roster.peers.length === 0) return [];
  const { backend, hostId } = c.var;
  const rows = await backend.db
    .selectDistinct({ peerId: loans.peerId })
    .from(loans)
    .where(and(eq(loans.hostId, hostId), such));
  return roster.peers.filter(({ id }) => rows.some(({ peerId }) => peerId === id));
}

async function* capped(c: Context<Env>, limit: number): AsyncGenerator<Uint8Array> {
  let sizeBytes = 0;
  for await (const chunk of requestChunks(c)) {
    sizeBytes += chunk.length;
    if (sizeBytes > limit) throw Refusal.overLimit('The file', 'resultBytes', limit);
    yield chunk;
  }
}

/** A peer's 401 is never passed on: the host would conclude that this server has forgotten it. */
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
} satisfies Record<RelayedBody, (c: Context<Env>) => Promise<PeerCall>>;

export async function relayAttempt(
  c: Context<Env>,
  roster: Roster,
  body: RelayedBody,
): Promise<Response | undefined> {
  if (roster.peers.length === 0) return undefined;
  const { id, hash } = c.req.param() as Record<string, string | undefined>;
  const sound = z.uuid().safeParse(id).success && /^[0-9a-f]*$/.test(hash ?? '');
  const such = and(eq(loans.attemptId, id as string), body === 'none' ? isHeld : undefined);
  const [peer] = sound ? await borrowers(c, roster, such) : [];
  return peer && forward(c, peer, await BODIES[body](c));
}

/** A peer hears only of the files that its own leases named. */
export async function relayFile(c: Context<Env>, roster: Roster): Promise<Response | undefined> {
  const hash = c.req.param('hash') ?? '';
  const named = sql`strpos(${loans.hashes}, ${`"${hash}"`}) > 0`;
  const [peer] = /^[0-9a-f]{64}$/.test(hash) ? await borrowers(c, roster, and(named, isHeld)) : [];
  if (!peer) return undefined;
  const isAlsoOwn = await checkFileAccess(c.var.backend, c.var.hostId, hash).then(
    () => true,
    () => false,
  );
  return isAlsoOwn ? undefined : forward(c, peer);
}

/** A failure is ignored, because the host's lease at that peer then runs out by itself. */
export async function relayLeaving(c: Context<Env>, roster: Roster): Promise<void> {
  const call = { method: 'POST', hostId: c.var.hostId };
  await Promise.allSettled(
    (await borrowers(c, roster)).map(async (peer) => {
      const signal = AbortSignal.timeout(LEAVE_TIMEOUT_MS);
      await (await sendToPeer(peer, '/host/leave', { ...call, signal })).body?.cancel();
    }),
  );
}
