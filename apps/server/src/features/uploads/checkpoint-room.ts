import { AttemptId, isAccountedFor } from '@tabgrid/core';
import { and, eq, sql } from 'drizzle-orm';
import type { Context, MiddlewareHandler } from 'hono';
import { attemptIsQueued } from '../../store/conditions.ts';
import { attempts, checkpointSizes, hosts } from '../../store/schema/schema.ts';
import type { Env } from '../api/env.ts';
import { checkRoom, statesOnChain } from './pending.ts';
import { whileArriving } from './under-way.ts';

/** Most checkpoints are smaller, and cost no query here. A task keeps a bounded number. */
const UNCOUNTED_BYTES = 64 * 1024;

/** The route's limit has already read a body that declared no length. */
async function sizeOf(c: Context<Env>): Promise<number> {
  return Number(c.req.header('content-length') ?? (await c.req.arrayBuffer()).byteLength);
}

/** Refuses a checkpoint for which its host or its network has no room. */
export const needsRoom: MiddlewareHandler<Env> = async (c, next) => {
  const sizeBytes = await sizeOf(c);
  if (sizeBytes <= UNCOUNTED_BYTES) return next();
  const attemptId = AttemptId.safeParse(c.req.param('id')).data;
  if (!attemptId) return next();
  const { backend, hostId } = c.var;
  const isOwn = sql<boolean>`${attempts.id} is not null or ${attemptIsQueued(hostId, attemptId)}`;
  const [found] = await backend.db
    .select({ host: hosts, own: isOwn, states: statesOnChain })
    .from(hosts)
    .leftJoin(attempts, and(eq(attempts.id, attemptId), eq(attempts.hostId, hostId)))
    .where(eq(hosts.id, hostId));
  if (!found || isAccountedFor(found.host)) return next();

  const { host, own, states } = found;
  const heldBytes = sizeBytes * (1 + states);
  await whileArriving(backend, host, sizeBytes, async () => {
    if (own) await checkRoom(backend, 'checkpoints', host, { attemptId, sizeBytes: heldBytes });
    await next();
    if (!own || !c.res.ok) return;
    // The server may have kept an earlier and larger checkpoint in place of this one.
    const largest = sql`greatest(${checkpointSizes.sizeBytes}, ${heldBytes})`;
    await backend.db
      .insert(checkpointSizes)
      .values({ attemptId, hostId, network: host.network, sizeBytes: heldBytes })
      .onConflictDoUpdate({ target: checkpointSizes.attemptId, set: { sizeBytes: largest } });
  });
};
