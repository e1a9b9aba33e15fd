// How the command and the library reach a server.
import { randomUUID } from 'node:crypto';
import { text } from 'node:stream/consumers';
import pRetry from 'p-retry';
import { type Api, createApi, type OperationId, parseReply } from '../api/index.ts';
import type { Exchange } from '../api/types.ts';
import { ROUTES } from '../generated/routes.ts';
import { say } from '../terminal.ts';
import { faultOf, notTabgrid, Unavailable } from './faults.ts';
import { bytesOf, responseOf, sendRequest } from './http.ts';
import { isReplyOf } from './replies.ts';
import type { Target } from './target.ts';

/** The waits add up to about a minute, which is time for a server to restart. */
const BACKOFF = { retries: 11, minTimeout: 250, maxTimeout: 8_000 };
/** The server may work for minutes before it sends the first byte of these. */
const SLOW_READS: OperationId[] = ['downloadResults', 'downloadBackup'];

function parseJson(operation: OperationId, body: string): unknown {
  try {
    return parseReply(operation, body);
  } catch {
    return undefined;
  }
}

function exchangeWith(target: Target, operation: OperationId, patienceMs: number): Exchange {
  const { url } = target;
  const isQuick = ROUTES[operation].method === 'get' && !SLOW_READS.includes(operation);
  return {
    origin: url,
    async fetch(request) {
      const reply = await sendRequest(target, request, isQuick ? patienceMs : 0);
      const { statusCode: status = 0, headers } = reply;
      if (status < 300) return responseOf(url, reply);
      // A proxy that refuses an upload may hang up before its page has been read.
      const body = parseJson(operation, await text(bytesOf(url, reply)).catch(() => ''));
      throw faultOf(target, operation, { status, location: headers.location, body });
    },
    async readJson(response) {
      const body = parseJson(operation, response.body ? await text(response.body) : '');
      if (!isReplyOf(operation, body)) throw notTabgrid(url);
      return body;
    },
  };
}

/** Tries again only once a request may have arrived. A server that was never reached is not waited for. */
async function underOneKey<T>(send: (key: string) => Promise<T>): Promise<T> {
  const key = randomUUID();
  let inDoubt = false;
  try {
    return await pRetry(() => send(key), {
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

/** `patienceMs` is how long the server may stay silent on a read that should be quick. */
export function apiAt(target: () => Target, patienceMs = 60_000): Api {
  return createApi({
    open: (operation) => exchangeWith(target(), operation, patienceMs),
    underOneKey,
  });
}
