import { Refusal } from '@tabgrid/core';
import { sql } from 'drizzle-orm';
import { Hono } from 'hono';
import { Registry } from 'prom-client';
import { rowsOf } from '../../platform/database/database.ts';
import { hashOf } from '../../platform/secrets.ts';
import type { Env } from '../api/env.ts';
import { bearerOf } from '../auth/identify.ts';
import { takeReadings } from './readings.ts';

export const monitoringRoutes = new Hono<Env>()
  .get('/healthz', async (c) => {
    if (c.var.stopping?.aborted) return c.text('stopping\n', 503);
    const query = sql`select 1 where current_setting('transaction_read_only') = 'off'`;
    const [writable] = await rowsOf(c.var.backend.db, query);
    return writable ? c.text('ok\n') : c.text('the database is read-only\n', 503);
  })
  .get('/metrics', async (c) => {
    const { backend, passes, metricsToken } = c.var;
    const given = bearerOf(c) ?? '';
    if (!passes.isToken(given) && !(metricsToken && hashOf(given) === hashOf(metricsToken))) {
      throw new Refusal(
        'Send "Authorization: Bearer <token>", with TABGRID_METRICS_TOKEN or the administrator\'s.',
        'unauthorized',
      );
    }
    const all = Registry.merge([backend.metrics.registry, await takeReadings(backend)]);
    const headers = { 'Content-Type': all.contentType, 'Cache-Control': 'no-store' };
    return c.body(await all.metrics(), 200, headers);
  });
