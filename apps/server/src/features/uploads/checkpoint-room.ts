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

/**
 * Refuses a checkpoint for which its host or its network has no room. Its size is the request's unless
 * given. `take` says whether it stored one.
 */
export async function withRoom(
  c: Context<Env>,
  given: number | undefined,
  take: () => Promise<boolean>,
): Promise<void> {
  const sizeBytes = given ?? (await sizeOf(c));
  const attemptId = AttemptId.safeParse(c.req.param('id')).data;
  if (sizeBytes <= UNCOUNTED_BYTES || !attemptId) return void (await take());
  const { backend, hostId } = c.var;
  const isOwn = sql<boolean>`${attempts.id} is not null or ${attemptIsQueued(hostId, attemptId)}`;
  const [found] = await backend.db
    .select({ host: hosts, own: isOwn, states: statesOnChain })
    .from(hosts)
    .leftJoin(attempts, and(eq(attempts.id, attemptId), eq(attempts.hostId, hostId)))
    .where(eq(hosts.id, hostId));
  if (!found || isAccountedFor(found.host)) return void (await take());

  const { host, own, states } = found;
  const heldBytes = sizeBytes * (1 + states);
  await whileArriving(backend, host, sizeBytes, async () => {
    if (own) await checkRoom(backend, 'checkpoints', host, { attemptId, sizeBytes: heldBytes });
    if (!(await take()) || !own) return;
    // The server may have kept an earlier and larger checkpoint in place of this one.
    const largest = sql`greatest(${checkpointSizes.sizeBytes}, ${heldBytes})`;
    await backend.db
      .insert(checkpointSizes)
      .values({ attemptId, hostId, network: host.network, sizeBytes: heldBytes })
      .onConflictDoUpdate({ target: checkpointSizes.attemptId, set: { sizeBytes: largest } });
  });
}

export const needsRoom: MiddlewareHandler<Env> = (c, next) =>
  withRoom(c, undefined, () => next().then(() => c.res.ok));
