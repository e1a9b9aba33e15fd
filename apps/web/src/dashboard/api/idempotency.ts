import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import pRetry from 'p-retry';

/** The retries are few, because the scientist is waiting and can press the button again. */
const BACKOFF = { retries: 3, minTimeout: 300 };

/** The keys of requests whose outcome is not known, so that sending one again makes nothing twice. */
const unanswered = new Map<string, string>();

/** Calls `send` with the same key until the server has answered. `request` tells requests apart. */
export async function underOneKey<T>(
  request: string,
  send: (key: string) => Promise<T>,
  isInDoubt: (error: unknown) => boolean,
): Promise<T> {
  // Over plain http a page has no `crypto.randomUUID`.
  const key = unanswered.get(request) ?? bytesToHex(randomBytes(16));
  unanswered.set(request, key);
  try {
    const reply = await pRetry(() => send(key), {
      ...BACKOFF,
      shouldRetry: ({ error }) => isInDoubt(error),
    });
    unanswered.delete(request);
    return reply;
  } catch (error) {
    if (!isInDoubt(error)) unanswered.delete(request);
    throw error;
  }
}
