import { NewWebhook, Refusal, Slug, WebhookStatus } from '@tabgrid/core';
import { eq } from 'drizzle-orm';
import { z } from 'zod';
import type { Backend } from '../../store/backend.ts';
import { webhooks } from '../../store/schema/schema.ts';
import { jsonBody, jsonReply, limitBody, route, routes } from '../api/describe.ts';
import { findProject } from '../projects/find.ts';
import { startAlerts } from './alerts.ts';
import { deliver } from './deliver.ts';

const path = '/projects/{slug}/webhook';
const params = z.object({ slug: Slug });

async function statusOf(backend: Backend, slug: string): Promise<WebhookStatus> {
  const { id } = await findProject(backend, slug);
  const { url, stallMinutes, fault, projectId } = webhooks;
  const [hook] = await backend.db
    .select({ url, stallMinutes, fault })
    .from(webhooks)
    .where(eq(projectId, id));
  return hook ?? { url: null, stallMinutes: null, fault: null };
}

export const webhookRoutes = routes()
  .openapi(
    route('owner', {
      operationId: 'getWebhook',
      method: 'get',
      path,
      summary: "A project's webhook",
      request: { params },
      responses: jsonReply(WebhookStatus),
    }),
    async (c) => c.json(await statusOf(c.var.backend, c.req.valid('param').slug), 200),
  )
  .openapi(
    route('owner', {
      operationId: 'setWebhook',
      method: 'put',
      path,
      summary: "Set the address that hears when a project's bag ends, stalls or has rows recalled",
      description: 'It is sent a test message, and is set only if that arrives.',
      middleware: [limitBody(() => 4096)],
      request: { params, ...jsonBody(NewWebhook) },
      responses: jsonReply(WebhookStatus),
    }),
    async (c) => {
      const { backend, caller } = c.var;
      const { id: projectId, slug } = await findProject(backend, c.req.valid('param').slug);
      const mayBePrivate = caller.kind === 'administrator';
      const hook = { ...c.req.valid('json'), mayBePrivate, dueAt: 0, failures: 0, fault: null };
      const fault = await deliver(hook, {
        event: 'test',
        text: `Tabgrid will write here of the bags of the project ${slug}.`,
      });
      if (fault) throw new Refusal(`The webhook was not set. ${fault}`);
      if ((await statusOf(backend, slug)).url === null) await startAlerts(backend, projectId);
      await backend.db
        .insert(webhooks)
        .values({ ...hook, projectId })
        .onConflictDoUpdate({ target: webhooks.projectId, set: hook });
      return c.json(await statusOf(backend, slug), 200);
    },
  )
  .openapi(
    route('owner', {
      operationId: 'removeWebhook',
      method: 'delete',
      path,
      summary: "Remove a project's webhook",
      request: { params },
      responses: jsonReply(WebhookStatus),
    }),
    async (c) => {
      const { id, slug } = await findProject(c.var.backend, c.req.valid('param').slug);
      await c.var.backend.db.delete(webhooks).where(eq(webhooks.projectId, id));
      return c.json(await statusOf(c.var.backend, slug), 200);
    },
  );
