import { randomUUID } from 'node:crypto';
import pRetry from 'p-retry';
import type { ZodType } from 'zod';
import { say } from '../terminal.ts';
import { ask, type Call, Unavailable } from './http.ts';
import type { Target } from './target.ts';

/** The waits add up to about a minute, which is time for a server to restart. */
const BACKOFF = { retries: 11, minTimeout: 250, maxTimeout: 8_000 };

/** Sends a request that makes something. If its reply is lost, it is sent again under the same key. */
export async function create<Reply>(
  target: () => Target,
  path: string,
  schema: ZodType<Reply>,
  call: Pick<Call, 'json' | 'cookie'> = {},
): Promise<Reply> {
  const keyed = { ...call, method: 'POST', key: randomUUID() } as const;
  let inDoubt = false;
  try {
    return await pRetry(async () => ask(target(), path, schema, keyed), {
      ...BACKOFF,
      shouldRetry: ({ error }) => {
        if (!(error instanceof Unavailable)) return false;
        if (!inDoubt && error.mayHaveArrived) say(`${error.message} Trying again...`);
        inDoubt ||= error.mayHaveArrived;
        return inDoubt;
      },
    });
  } catch (error) {
    if (!inDoubt || !(error instanceof Unavailable)) throw error;
    throw new Unavailable(
      `${error.message} The server may have carried the request out, so look before you repeat it.`,
    );
  }
}
