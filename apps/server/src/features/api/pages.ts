import { join } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import { Refusal, Slug, sandboxPolicy } from '@tabgrid/core';
import { type Context, Hono, type MiddlewareHandler } from 'hono';
import { compress } from 'hono/compress';
import { webDir } from '../../platform/paths.ts';
import { findProject } from '../projects/find.ts';
import type { Env } from './env.ts';

const OWN_CONTENT = [
  "default-src 'self'",
  "img-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
].join('; ');

function pagePolicy(framingSites: readonly string[] = []): string {
  return `${OWN_CONTENT}; frame-ancestors ${framingSites.join(' ') || "'none'"}`;
}

/**
 * This must read the query exactly as the embedded page does. Otherwise an address could show one
 * project under the list of embedding sites of another.
 */
async function embedPolicy(c: Context<Env>): Promise<string> {
  const slug = Slug.optional().safeParse(
    new URL(c.req.url).searchParams.get('project') || undefined,
  );
  if (!slug.success) return pagePolicy();
  try {
    return pagePolicy((await findProject(c.var.backend, slug.data)).embedSites);
  } catch (error) {
    if (error instanceof Refusal) return pagePolicy();
    throw error;
  }
}

/**
 * The embed's policy says which sites may frame it. The sandbox does nothing by itself, so any may.
 * Use it outside `secureHeaders`.
 */
export const allowEmbedding: MiddlewareHandler = async (c, next) => {
  await next();
  if (['/embed', '/sandbox.html'].includes(c.req.path)) c.res.headers.delete('X-Frame-Options');
};

function page(file: string, policy: string | typeof embedPolicy): MiddlewareHandler<Env> {
  const serve = serveStatic({ path: join(webDir, file) });
  return async (c, next) => {
    c.header('Content-Security-Policy', typeof policy === 'string' ? policy : await policy(c));
    c.header('Cache-Control', 'no-cache');
    return serve(c, next);
  };
}

/** An asset's name holds a hash of its content, so the asset at one address never changes. */
const cacheForever: MiddlewareHandler = async (c, next) => {
  await next();
  if (c.res.ok) c.header('Cache-Control', 'public, max-age=31536000, immutable');
};

export const pages = new Hono<Env>()
  .get('/', page('index.html', pagePolicy()))
  .get('/p/:slug', page('index.html', pagePolicy()))
  .get('/embed', page('embed.html', embedPolicy))
  .get('/dashboard/*', page('dashboard.html', pagePolicy()))
  .get('/sandbox.html', compress(), page('sandbox.html', sandboxPolicy))
  .get('/assets/*', cacheForever, compress(), serveStatic({ root: webDir }));
