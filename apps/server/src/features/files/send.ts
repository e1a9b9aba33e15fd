import { posix } from 'node:path';
import { Refusal } from '@tabgrid/core';
import { eq } from 'drizzle-orm';
import type { Context } from 'hono';
import { files } from '../../store/schema/schema.ts';
import type { Env } from '../api/env.ts';
import { replyStream } from '../api/streams.ts';

/** A volunteer or a peer chose these bytes, and they must never run as our page. */
export const AS_DOWNLOAD = {
  'Content-Type': 'application/octet-stream',
  'Content-Disposition': 'attachment',
  'Content-Security-Policy': "sandbox; default-src 'none'",
  'Cache-Control': 'no-store',
};

function attachment(name: string): string {
  const encoded = encodeURIComponent(posix.basename(name));
  const percent = (mark: string): string => `%${mark.charCodeAt(0).toString(16)}`;
  return `attachment; filename*=UTF-8''${encoded.replace(/['()*]/g, percent)}`;
}

export async function sendFile(c: Context<Env>, hash: string, name = hash): Promise<Response> {
  const { db, files: store } = c.var.backend;
  const [file] = await db.select().from(files).where(eq(files.hash, hash));
  // A checkpoint may have been replaced and removed since its caller found it.
  if (!file) throw new Refusal('That file is no longer kept.', 'not-found');
  const headers = {
    ...AS_DOWNLOAD,
    'Content-Length': String(file.sizeBytes),
    'Content-Disposition': attachment(name),
  };
  // Hono would drop the body unread, and so never close the file.
  if (c.req.method === 'HEAD') return c.body(null, 200, headers);
  const bytes = await store.read(hash);
  const { signal } = c.req.raw;
  if (signal.aborted) bytes.destroy();
  signal.addEventListener('abort', () => bytes.destroy());
  return c.body(replyStream(bytes), 200, headers);
}
