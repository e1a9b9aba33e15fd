import { Refusal } from '@tabgrid/core';
import { Hono } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import { memberRoutes } from '../features/accounts/member-routes.ts';
import { ownAccountRoutes } from '../features/accounts/own-routes.ts';
import { accountRoutes } from '../features/accounts/routes.ts';
import { routes } from '../features/api/describe.ts';
import type { Env, Services } from '../features/api/env.ts';
import { manual } from '../features/api/manual.ts';
import { allowEmbedding, pages } from '../features/api/pages.ts';
import { replyWithProblem } from '../features/api/problems.ts';
import { sessionRoutes } from '../features/auth/routes.ts';
import { backupRoutes } from '../features/backup/routes.ts';
import { bagChangeRoutes } from '../features/bags/change-routes.ts';
import { bagDeleteRoutes } from '../features/bags/delete-routes.ts';
import { bagRoutes } from '../features/bags/routes.ts';
import { budgetRoutes } from '../features/budgets/routes.ts';
import { fileRoutes } from '../features/files/routes.ts';
import { checkpointRoutes } from '../features/hosts/checkpoint-routes.ts';
import { hostRoutes } from '../features/hosts/routes.ts';
import { leaseRoutes } from '../features/hosts/sync-routes.ts';
import { observeRequest } from '../features/monitoring/observe.ts';
import { monitoringRoutes } from '../features/monitoring/routes.ts';
import { peerRoutes } from '../features/peers/routes.ts';
import { previewRoutes } from '../features/previews/routes.ts';
import { projectRoutes } from '../features/projects/routes.ts';
import { replayRoutes } from '../features/replay/routes.ts';
import { resultRoutes } from '../features/results/routes.ts';
import { viewRoutes } from '../features/results/view-routes.ts';
import { studyRoutes } from '../features/studies/routes.ts';
import { uploadRoutes } from '../features/uploads/routes.ts';
import { ownerRoutes } from '../features/volunteers/routes.ts';
import { webhookRoutes } from '../features/webhooks/routes.ts';
import { workflowRoutes } from '../features/workflows/routes.ts';

export function createApi(): Hono<Env> {
  const api = routes();
  for (const group of [
    sessionRoutes(),
    accountRoutes,
    ownAccountRoutes(),
    memberRoutes,
    backupRoutes,
    fileRoutes,
    projectRoutes,
    webhookRoutes,
    studyRoutes,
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
    .route('/', manual)
    .route('/', pages);
  // The full router and the headers for pages would be a good part of their time and memory.
  const shortcut = newApp(services)
    .route('/api/v1', leaseRoutes)
    .route('/api/v1', checkpointRoutes);
  const { fetch } = app;
  app.fetch = (request, env) => (isFrequent(request) ? shortcut.fetch : fetch)(request, env);
  return app;
}
