import { HostStatus, Registration } from '@tabgrid/core';
import { z } from 'zod';
import { Count, jsonReply, route, routes } from '../http/describe.ts';
import { registerHost } from './identity.ts';
import { listHosts } from './list.ts';

export const hostRoutes = routes()
  .openapi(
    route('anyone', {
      method: 'post',
      path: '/hosts',
      summary: 'Register as a new host',
      responses: jsonReply(Registration, 201),
    }),
    async (c) => c.json(await registerHost(c.var.grid, c.req.header('user-agent')), 201),
  )
  .openapi(
    route('scientist', {
      method: 'get',
      path: '/hosts',
      summary: 'List the hosts, those present first',
      request: { query: z.object({ limit: Count.pipe(z.int().min(1).max(10_000)).default(500) }) },
      responses: jsonReply(z.array(HostStatus)),
    }),
    async (c) => c.json(await listHosts(c.var.grid, c.req.valid('query').limit), 200),
  );
