import type { OpenAPIHono } from '@hono/zod-openapi';
import {
  HostCounts,
  HostFilter,
  HostOrder,
  HostStatus,
  Registration,
  Slug,
  WrongResult,
} from '@tabgrid/core';
import { z } from 'zod';
import { Count, jsonBody, jsonReply, limitBody, route, routes } from '../api/describe.ts';
import type { Env } from '../api/env.ts';
import { limitHourly } from '../api/hourly-limit.ts';
import { findProject } from '../projects/find.ts';
import { registerHost } from './identity.ts';
import { countHosts, listHosts } from './list.ts';
import { vouchFor } from './vouch.ts';
import { listWrongResults } from './wrong-results.ts';

const Trust = z.strictObject({ trusted: z.boolean() });
const Transient = z
  .enum(['true', 'false'])
  .describe('The host cannot keep its token. It is forgotten within a day of its last sync');

export const hostRoutes = (): OpenAPIHono<Env> =>
  routes()
    .openapi(
      route('anyone', {
        operationId: 'registerHost',
        method: 'post',
        path: '/hosts',
        summary: 'Register as a new host',
        middleware: [limitHourly('new hosts', 'newHostsPerHour')],
        request: { query: z.object({ transient: Transient.optional() }) },
        responses: jsonReply(Registration, 201),
      }),
      async (c) => {
        const transient = c.req.valid('query').transient === 'true';
        const userAgent = c.req.header('user-agent');
        return c.json(await registerHost(c.var.backend, { userAgent, transient }), 201);
      },
    )
    .openapi(
      route('account', {
        operationId: 'listHosts',
        method: 'get',
        path: '/hosts',
        summary: 'List the hosts, by default those present first',
        request: {
          query: HostFilter.extend({
            ...HostOrder.shape,
            id: Count.optional(),
            limit: Count.pipe(z.int().min(1).max(10_000)).default(500),
            offset: Count.default(0),
          }),
        },
        responses: jsonReply(z.array(HostStatus)),
      }),
      async (c) => c.json(await listHosts(c.var.backend, c.var.caller, c.req.valid('query')), 200),
    )
    .openapi(
      route('account', {
        operationId: 'countHosts',
        method: 'get',
        path: '/hosts/count',
        summary: 'Count the hosts',
        request: { query: HostFilter },
        responses: jsonReply(HostCounts),
      }),
      async (c) => c.json(await countHosts(c.var.backend, c.var.caller, c.req.valid('query')), 200),
    )
    .openapi(
      route('scientist', {
        operationId: 'listWrongResults',
        method: 'get',
        path: '/projects/{slug}/hosts/{id}/wrong-results',
        summary: "List the results of a host's owner that lost a vote in a project, newest first",
        request: {
          params: z.object({ slug: Slug, id: Count }),
          query: z.object({ limit: Count.pipe(z.int().min(1).max(10_000)).default(500) }),
        },
        responses: jsonReply(z.array(WrongResult)),
      }),
      async (c) => {
        const { slug, id } = c.req.valid('param');
        const project = await findProject(c.var.backend, slug);
        const query = { id, ...c.req.valid('query') };
        return c.json(await listWrongResults(c.var.backend, project.id, query), 200);
      },
    )
    .openapi(
      route('administrator', {
        operationId: 'setHostTrust',
        method: 'put',
        path: '/hosts/{id}/trust',
        summary: "Accept a host's results with no second vote in every project, or cease to",
        middleware: [limitBody(() => 1024)],
        request: { params: z.object({ id: Count }), ...jsonBody(Trust) },
        responses: jsonReply(Trust),
      }),
      async (c) => {
        await vouchFor(c.var.backend, c.req.valid('param').id, c.req.valid('json').trusted);
        return c.json(c.req.valid('json'), 200);
      },
    )
    .openapi(
      route('owner', {
        operationId: 'setHostTrustInProject',
        method: 'put',
        path: '/projects/{slug}/hosts/{id}/trust',
        summary: "Accept a host's results with no second vote in one project, or cease to",
        middleware: [limitBody(() => 1024)],
        request: { params: z.object({ slug: Slug, id: Count }), ...jsonBody(Trust) },
        responses: jsonReply(Trust),
      }),
      async (c) => {
        const { slug, id } = c.req.valid('param');
        const project = await findProject(c.var.backend, slug);
        const within = { projectId: project.id, caller: c.var.caller };
        await vouchFor(c.var.backend, id, c.req.valid('json').trusted, within);
        return c.json(c.req.valid('json'), 200);
      },
    );
