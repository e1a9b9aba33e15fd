import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { serveStatic } from '@hono/node-server/serve-static';
import { Refusal, Slug, sandboxPolicy } from '@tabgrid/core';
import { type Context, type Handler, Hono, type MiddlewareHandler } from 'hono';
import { compress } from 'hono/compress';
import { LRUCache } from 'lru-cache';
import { webDir } from '../../platform/paths.ts';
import type { Backend } from '../../store/backend.ts';
import { findProject } from '../projects/find.ts';
import { previewTags } from '../projects/link-preview.ts';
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

/** A crowd's visits must not each cost a query, and the page must come even if the database is slow. */
const PREVIEW_MS = { kept: 2_000, waited: 500 };
const previews = new WeakMap<Backend, LRUCache<string, Promise<string | null>>>();

/** Null for an unknown project. That answer is not kept, since the project may be about to be made. */
async function previewOf(backend: Backend, slug: string | undefined): Promise<string | null> {
  const kept = previews.get(backend) ?? new LRUCache({ max: 100, ttl: PREVIEW_MS.kept });
  previews.set(backend, kept);
  const key = slug ?? '';
  const reading = kept.get(key) ?? previewTags(backend, slug);
  if (!kept.has(key)) kept.set(key, reading);
  const tags = await Promise.race([reading, sleep(PREVIEW_MS.waited, '', { ref: false })]);
  if (tags === null) kept.delete(key);
  return tags;
}

const PAGE_HEADERS = { 'Content-Security-Policy': pagePolicy(), 'Cache-Control': 'no-cache' };

async function notFoundPage(c: Context<Env>): Promise<Response> {
  return c.html(await readFile(join(webDir, 'not-found.html'), 'utf8'), 404, PAGE_HEADERS);
}

const volunteerPage: Handler<Env> = async (c) => {
  const [html, tags] = await Promise.all([
    readFile(join(webDir, 'index.html'), 'utf8'),
    previewOf(c.var.backend, c.req.param('slug')),
  ]);
  if (tags === null) return notFoundPage(c);
  return c.html(
    html.replace('</head>', (end) => tags + end),
    200,
    PAGE_HEADERS,
  );
};

/** Hono's `trimTrailingSlash` names the origin too, which is the wrong one behind a proxy. */
const withoutSlash: Handler<Env> = (c) => {
  const { pathname, search } = new URL(c.req.url);
  return c.redirect(pathname.slice(0, -1) + search, 301);
};

/** Programs are answered in JSON, also when their address has something before `/api/`. */
const unknownAddress: Handler<Env> = (c) =>
  /^\/assets\/|\/api\//.test(c.req.path) ? c.notFound() : notFoundPage(c);

/** An asset's name holds a hash of its content, so the asset at one address never changes. */
const cacheForever: MiddlewareHandler = async (c, next) => {
  await next();
  if (c.res.ok) c.header('Cache-Control', 'public, max-age=31536000, immutable');
};

export const pages = new Hono<Env>()
  .get('/', volunteerPage)
  .get('/p/:slug', volunteerPage)
  .on('GET', ['/p/:slug/', '/embed/'], withoutSlash)
  .get('/embed', page('embed.html', embedPolicy))
  .get('/dashboard/*', page('dashboard.html', pagePolicy()))
  .get('/sandbox.html', compress(), page('sandbox.html', sandboxPolicy))
  .get('/assets/*', cacheForever, compress(), serveStatic({ root: webDir }))
  .get('*', unknownAddress);
