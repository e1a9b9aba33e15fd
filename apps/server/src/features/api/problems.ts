import { type Problem, Refusal, type RefusalCode, ShapeRefusal } from '@tabgrid/core';
import type { Context } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { routePath } from 'hono/route';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { Env } from './env.ts';

const STATUS: Record<RefusalCode, ContentfulStatusCode> = {
  invalid: 400,
  unauthorized: 401,
  'unknown-host': 401,
  forbidden: 403,
  banned: 403,
  'not-found': 404,
  conflict: 409,
  'too-large': 413,
  'too-many': 429,
};

export function replyWithProblem(error: Error, c: Context<Env>): Response {
  const reply = (status: ContentfulStatusCode, code: string, message: string): Response =>
    c.json<Problem>({ error: { code, message } }, status);

  if (error instanceof ShapeRefusal) {
    const { code, message, faults } = error;
    return c.json<Problem>({ error: { code, message, faults } }, STATUS[code]);
  }
  if (error instanceof Refusal) return reply(STATUS[error.code], error.code, error.message);
  if (error instanceof HTTPException) {
    return error.status === 403
      ? reply(403, 'forbidden', "A signed-in request must come from this server's own pages.")
      : reply(error.status, 'invalid', error.message);
  }
  if (!c.req.raw.signal.aborted)
    c.var.backend.log.error({ err: error, route: routePath(c) }, 'request failed');
  return reply(
    503,
    'unavailable',
    'The server could not do that now. Try again; its log says why.',
  );
}
