import { join } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import { sandboxPolicy } from '@tabgrid/core';
import { Hono, type MiddlewareHandler } from 'hono';
import { compress } from 'hono/compress';
import { webDir } from '../paths.ts';

const PAGE_POLICY = [
  "default-src 'self'",
  "img-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join('; ');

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
  .get('/dashboard/*', page('dashboard.html', PAGE_POLICY))
  .get('/sandbox.html', compress(), page('sandbox.html', sandboxPolicy))
  .get('/assets/*', cacheForever, compress(), serveStatic({ root: webDir }));
