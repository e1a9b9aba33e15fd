// The build renders docs/ into the folder `manual`, beside the pages.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { webDir } from '../../platform/paths.ts';

const POLICY = "default-src 'none'; style-src 'self'; img-src 'self'; frame-ancestors 'none'";

export const manual = new Hono().get(
  '/manual/*',
  async (c, next) => {
    c.header('Content-Security-Policy', POLICY);
    c.header('Cache-Control', 'no-cache');
    await next();
  },
  compress(),
  serveStatic({ root: webDir }),
  async (c) => c.html(await readFile(join(webDir, 'manual/not-found.html'), 'utf8'), 404),
);
