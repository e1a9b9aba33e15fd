import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Readable } from 'node:stream';
import { serve } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { sandboxPolicy } from '@tabgrid/core';
import { webDir } from '@tabgrid/server/platform/paths.ts';
import { Hono } from 'hono';

/** Serves the built pages, and `files` by their hashes, on loopback for one `tabgrid try`. */
export async function serveTrial(
  files: Map<string, () => Readable>,
): Promise<{ url: string; close(): void }> {
  const site = new Hono()
    .get('/files/:hash', (context) => {
      const open = files.get(context.req.param('hash'));
      return open ? context.body(Readable.toWeb(open()) as ReadableStream) : context.notFound();
    })
    .use('/sandbox.html', async (context, next) => {
      await next();
      context.header('Content-Security-Policy', sandboxPolicy);
    })
    .use(serveStatic({ root: webDir }));
  const server = serve({ fetch: site.fetch, hostname: '127.0.0.1', port: 0 }) as Server;
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}
