import { AttemptId, Refusal } from '@tabgrid/core';
import { and, eq, isNotNull } from 'drizzle-orm';
import type { MiddlewareHandler } from 'hono';
import { attempts, bags } from '../../store/schema/schema.ts';
import type { Env } from '../api/env.ts';

/** For a host's reads under `/host/attempts/{id}`, which may outlast the attempt's lease. */
export const refuseDeletedBag: MiddlewareHandler<Env> = async (c, next) => {
  const id = AttemptId.safeParse(c.req.param('id')).data;
  if (!id) return next();
  const [deleted] = await c.var.backend.db
    .select({ id: bags.id })
    .from(attempts)
    .innerJoin(bags, eq(bags.id, attempts.bagId))
    .where(and(eq(attempts.id, id), isNotNull(bags.deletedAt)));
  if (deleted) throw new Refusal('This host has no such attempt any more.', 'not-found');
  return next();
};
