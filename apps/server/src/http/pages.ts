import { join } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import { sandboxPolicy } from '@tabgrid/core';
import { Hono, type MiddlewareHandler } from 'hono';
import { compress } from 'hono/compress';
import { webDir } from '../paths.ts';

const EMBED_POLICY = [
  "default-src 'self'",
  "img-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
].join('; ');
const PAGE_POLICY = `${EMBED_POLICY}; frame-ancestors 'none'`;

/** Any site may frame the embed, and so the sandbox inside it. Use it outside `secureHeaders`. */
export const allowEmbedding: MiddlewareHandler = async (c, next) => {
  await next();
  if (['/embed', '/sandbox.html'].includes(c.req.path)) c.res.headers.delete('X-Frame-Options');
};

function page(file: string, policy: string): MiddlewareHandler {
  const serve = serveStatic({ path: join(webDir, file) });
  return (c, next) => {
    c.header('Content-Security-Policy', policy);
    c.header('Cache-Control', 'no-cache');
    return serve(c, next);
  };
}

/** An asset's name holds its content's hash. */
const cacheForever: MiddlewareHandler = async (c, next) => {
  await next();
  if (c.res.ok) c.header('Cache-Control', 'public, max-age=31536000, immutable');
};

export const pages = new Hono()
  .get('/', page('index.html', PAGE_POLICY))
  .get('/p/:slug', page('index.html', PAGE_POLICY))
  .get('/embed', page('embed.html', EMBED_POLICY))
  .get('/dashboard/*', page('dashboard.html', PAGE_POLICY))
  .get('/sandbox.html', compress(), page('sandbox.html', sandboxPolicy))
  .get('/assets/*', cacheForever, compress(), serveStatic({ root: webDir }));
