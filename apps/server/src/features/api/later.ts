// Holds a reply without holding its handler. While a handler waits, each middleware around it stays
// in memory too. For a crowd's polls, that would double the server's memory.
import type { Context } from 'hono';
import type { Env } from './env.ts';
import { replyWithProblem } from './problems.ts';

/** Lets the handler return at once. Only `awaitReply` sees the real reply; no other middleware does. */
export function replyLater<Reply extends Response>(c: Context<Env>, reply: Promise<Reply>): Reply {
  c.set(
    'later',
    reply.catch((error) => replyWithProblem(error, c)),
  );
  return c.body(null) as unknown as Reply;
}

/** For the outermost middleware, after `next`. */
export async function awaitReply(c: Context<Env>): Promise<void> {
  const later = c.get('later');
  if (!later) return;
  c.res = undefined;
  c.res = await later;
}
