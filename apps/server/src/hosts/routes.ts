import type { OpenAPIHono } from '@hono/zod-openapi';
import { HostStatus, overLimit, Refusal, Registration } from '@tabgrid/core';
import type { MiddlewareHandler } from 'hono';
import { rateLimiter } from 'hono-rate-limiter';
import { z } from 'zod';
import { Count, jsonReply, route, routes } from '../http/describe.ts';
import type { Env } from '../http/env.ts';
import { networkOf } from '../http/network.ts';
import { registerHost } from './identity.ts';
import { listHosts } from './list.ts';

/** A new limiter each time, since it counts for one server. */
function limitNewHosts(): MiddlewareHandler<Env> {
  return rateLimiter<Env>({
    windowMs: 3_600_000,
    limit: (c) => c.var.grid.limits.newHostsPerHour,
    keyGenerator: networkOf,
    handler: (c) => {
      const limit = c.var.grid.limits.newHostsPerHour;
      throw new Refusal(
        overLimit('The number of new hosts on your network', 'newHostsPerHour', limit),
        'too-many',
      );
    },
  });
}

export const hostRoutes = (): OpenAPIHono<Env> =>
  routes()
    .openapi(
      route('anyone', {
        method: 'post',
        path: '/hosts',
        summary: 'Register as a new host',
        middleware: [limitNewHosts()],
        responses: jsonReply(Registration, 201),
      }),
      async (c) => c.json(await registerHost(c.var.grid, c.req.header('user-agent')), 201),
    )
    .openapi(
      route('account', {
        method: 'get',
        path: '/hosts',
        summary: 'List the hosts, those present first',
        request: {
          query: z.object({ limit: Count.pipe(z.int().min(1).max(10_000)).default(500) }),
        },
        responses: jsonReply(z.array(HostStatus)),
      }),
      async (c) =>
        c.json(await listHosts(c.var.grid, c.var.caller, c.req.valid('query').limit), 200),
    );
