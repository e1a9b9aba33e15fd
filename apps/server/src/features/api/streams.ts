// Node 20's adapters to web streams count a limit meant for bytes in chunks, and so would buffer a
// whole file whenever its reader is slower than its writer.
import { Readable } from 'node:stream';
import type { Context } from 'hono';
import type { Chunks } from '../../platform/files/drafts.ts';
import type { Env } from './env.ts';

/** If the reader stops early, the connection stays open, so that a refusal can still be sent. */
export function requestChunks(c: Context<Env>): Chunks {
  return c.env?.incoming?.iterator({ destroyOnReturn: false }) ?? c.req.raw.body ?? [];
}

export function replyStream(source: Readable): ReadableStream {
  return Readable.toWeb(source, { strategy: { highWaterMark: 4 } }) as ReadableStream;
}
