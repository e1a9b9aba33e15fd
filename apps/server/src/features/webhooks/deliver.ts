import http from 'node:http';
import https from 'node:https';
import { useAgent } from 'request-filtering-agent';

const PATIENCE_MS = 10_000;

/** The words by which the agent refuses an address. */
const REFUSED = /is not allowed/;

/**
 * Resolves to why the message did not arrive, if it did not. The address is judged as each connection
 * is made, so a name cannot be turned to a private one later. A redirect is not followed.
 */
export function deliver(
  { url, mayBePrivate }: { url: string; mayBePrivate: boolean },
  message: object,
): Promise<string | undefined> {
  const sending = new Promise<string | undefined>((resolve, reject) => {
    const options = {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      agent: useAgent(url, { allowPrivateIPAddress: mayBePrivate }),
      signal: AbortSignal.timeout(PATIENCE_MS),
    };
    const { request } = new URL(url).protocol === 'https:' ? https : http;
    request(url, options, (reply) => {
      const { statusCode = 0 } = reply.destroy();
      resolve(
        statusCode >= 200 && statusCode < 300
          ? undefined
          : `It answered with status ${statusCode}.`,
      );
    })
      .on('error', reject)
      .end(JSON.stringify(message));
  });
  return sending.catch(({ message, code }: NodeJS.ErrnoException) => {
    if (REFUSED.test(message))
      return "It is a private address, which only the server's administrator may set.";
    return code === 'ABORT_ERR'
      ? 'It did not answer in time.'
      : `It cannot be reached (${code ?? message}).`;
  });
}
