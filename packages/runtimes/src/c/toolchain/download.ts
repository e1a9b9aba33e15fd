import { createHash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { Refusal } from '@tabgrid/core';
import pRetry from 'p-retry';

const PATIENCE_MS = 30 * 60_000;

/** Nothing of a file is used until all of it has the hash that this release names. */
export async function download(url: string, sha256: string, path: string): Promise<void> {
  async function once(): Promise<void> {
    const reply = await fetch(url, { signal: AbortSignal.timeout(PATIENCE_MS) });
    if (!reply.ok || !reply.body) throw new Error(`the reply had status ${reply.status}`);
    const hash = createHash('sha256');
    async function* hashing(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
      for await (const chunk of chunks) {
        hash.update(chunk);
        yield chunk;
      }
    }
    await pipeline(reply.body, hashing, createWriteStream(path));
    if (hash.digest('hex') !== sha256)
      throw new Error('it is not the file that this release expects');
  }
  await pRetry(once, { retries: 2 }).catch(({ message, cause }: Error) => {
    const why = cause instanceof Error ? cause.message : message;
    throw new Refusal(
      `The compiler could not be fetched from ${url}: ${why}. The first build needs the network.`,
    );
  });
}
