// Node 20's adapters to web streams count a limit meant for bytes in chunks, and so would buffer a
// whole file whenever one side is the slower.
import { Readable } from 'node:stream';
import type { Context } from 'hono';
import type { Chunks } from '../../platform/files/drafts.ts';
import type { Env } from './env.ts';

/** Leaving off early keeps the connection, for the refusal. */
export function requestChunks(c: Context<Env>): Chunks {
  return c.env?.incoming?.iterator({ destroyOnReturn: false }) ?? c.req.raw.body ?? [];
}

export function replyStream(source: Readable): ReadableStream {
  return Readable.toWeb(source, { strategy: { highWaterMark: 4 } }) as ReadableStream;
}
