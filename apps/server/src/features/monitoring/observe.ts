import type { MiddlewareHandler } from 'hono';
import { routePath } from 'hono/route';
import type { Env } from '../api/env.ts';
import { awaitReply } from '../api/later.ts';

/** Notes a request by its route, since its path, query and headers can hold secrets and names. */
export const observeRequest: MiddlewareHandler<Env> = async (c, next) => {
  const { metrics, log } = c.get('backend');
  const startedAt = performance.now();
  await next();
  await awaitReply(c);
  const ms = performance.now() - startedAt;
  const request = { method: c.req.method, route: routePath(c), status: c.res.status };
  metrics.requests.observe(request, ms / 1000);
  if (log.isLevelEnabled('debug')) {
    log.debug({ ...request, ms: Math.round(ms), hostId: c.var.hostId }, 'request');
  }
};
