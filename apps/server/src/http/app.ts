import { Refusal } from '@tabgrid/core';
import { Hono } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import { memberRoutes } from '../accounts/member-routes.ts';
import { ownAccountRoutes } from '../accounts/own-routes.ts';
import { accountRoutes } from '../accounts/routes.ts';
import { sessionRoutes } from '../auth/routes.ts';
import { backupRoutes } from '../backup/routes.ts';
import { bagChangeRoutes } from '../bags/change-routes.ts';
import { bagDeleteRoutes } from '../bags/delete-routes.ts';
import { bagRoutes } from '../bags/routes.ts';
import { budgetRoutes } from '../budgets/routes.ts';
import { checkpointRoutes } from '../checkpoints/routes.ts';
import { fileRoutes } from '../files/routes.ts';
import { hostRoutes } from '../hosts/routes.ts';
import { leaseRoutes } from '../leases/routes.ts';
import { observeRequest } from '../monitoring/observe.ts';
import { monitoringRoutes } from '../monitoring/routes.ts';
import { ownerRoutes } from '../owners/routes.ts';
import { peerRoutes } from '../peers/routes.ts';
import { previewRoutes } from '../previews/routes.ts';
import { projectRoutes } from '../projects/routes.ts';
import { replayRoutes } from '../replay/routes.ts';
import { resultRoutes } from '../results/routes.ts';
import { viewRoutes } from '../results/view-routes.ts';
import { uploadRoutes } from '../uploads/routes.ts';
import { workflowRoutes } from '../workflows/routes.ts';
import { routes } from './describe.ts';
import type { Env, Services } from './env.ts';
import { allowEmbedding, pages } from './pages.ts';
import { replyWithProblem } from './problems.ts';

function createApi(): Hono<Env> {
  const api = routes();
  for (const group of [
    sessionRoutes(),
    accountRoutes,
    ownAccountRoutes(),
    memberRoutes,
    backupRoutes,
    fileRoutes,
    projectRoutes,
    bagChangeRoutes,
    bagDeleteRoutes,
    bagRoutes,
    previewRoutes,
    budgetRoutes,
    resultRoutes,
    viewRoutes,
    replayRoutes,
    hostRoutes(),
    ownerRoutes(),
    leaseRoutes,
    checkpointRoutes,
    uploadRoutes,
    peerRoutes,
    workflowRoutes,
  ]) {
    api.route('/', group);
  }
  api.openAPIRegistry.registerComponent('securitySchemes', 'bearer', {
    type: 'http',
    scheme: 'bearer',
  });
  return api.doc31('/openapi.json', {
    openapi: '3.1.0',
    info: { title: 'Tabgrid', version: '1' },
    servers: [{ url: '/api/v1' }],
  });
}

// TLS is the proxy's business. Over plain http, browsers log the two isolation headers as errors,
// and without a referrer they leave out the Origin that the CSRF check reads.
const pageHeaders = secureHeaders({
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
  referrerPolicy: 'same-origin',
});

/** Nearly all of a crowd's requests: syncs, and uploads of checkpoints. */
const FREQUENT = /^(POST|PUT) \w+:\/\/[^/]+\/api\/v1\/host\/(sync$|attempts\/[^/?]+\/checkpoint\?)/;
const isFrequent = ({ method, url }: Request): boolean => FREQUENT.test(`${method} ${url}`);

function newApp(services: Services): Hono<Env> {
  const provided = Object.entries(services) as [keyof Services, never][];
  return new Hono<Env>()
    .use((c, next) => {
      for (const [name, service] of provided) c.set(name, service);
      return observeRequest(c, next);
    })
    .notFound((c) =>
      replyWithProblem(new Refusal('There is nothing at this address.', 'not-found'), c),
    )
    .onError(replyWithProblem);
}

export function createApp(services: Services): Hono<Env> {
  const app = newApp(services)
    .use(allowEmbedding)
    .use(pageHeaders)
    .route('/', monitoringRoutes)
    .route('/api/v1', createApi())
    .route('/', pages);
  // The full router and the headers for pages would be a good part of their time and memory.
  const shortcut = newApp(services)
    .route('/api/v1', leaseRoutes)
    .route('/api/v1', checkpointRoutes);
  const { fetch } = app;
  app.fetch = (request, env) => (isFrequent(request) ? shortcut.fetch : fetch)(request, env);
  return app;
}
