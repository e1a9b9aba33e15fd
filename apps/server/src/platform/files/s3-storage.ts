import { createHash, randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { Refusal } from '@tabgrid/core';
import pMap from 'p-map';
import { WRITES_AT_ONCE } from './drafts.ts';
import { type Bucket, bucketOf } from './s3-bucket.ts';
import type { BucketClient } from './s3-client.ts';
import type { Draft, Storage } from './storage.ts';

/** The client doubles its pause after each, so these outlast some tens of seconds of trouble. */
const ATTEMPTS = 10;
/** Someone is waiting at the start to hear what is wrong. */
const ATTEMPTS_AT_START = 3;

export class S3Storage implements Storage {
  readonly place: string;
  readonly #bucket: Bucket;
  #client?: Promise<BucketClient>;

  constructor(url: string, env: NodeJS.ProcessEnv) {
    this.place = url;
    this.#bucket = bucketOf(url, env);
  }

  async keep(drafts: readonly Draft[]): Promise<void> {
    const client = await this.#sharedClient();
    const put = ({ path, hash, sizeBytes }: Draft): Promise<unknown> =>
      client.put(hash, createReadStream(path), sizeBytes);
    await pMap(drafts, put, { concurrency: WRITES_AT_ONCE });
  }

  async read(hash: string): Promise<Readable> {
    return (await this.#sharedClient()).get(hash);
  }

  async sizeOf(hash: string): Promise<number | undefined> {
    return (await this.#sharedClient()).sizeOf(hash);
  }

  async remove(hash: string): Promise<void> {
    await (await this.#sharedClient()).delete(hash);
  }

  async check(): Promise<void> {
    const probe = Buffer.from(randomUUID());
    const hash = createHash('sha256').update(probe).digest('hex');
    const client = await this.#newClient(ATTEMPTS_AT_START);
    try {
      await client.put(hash, Readable.from([probe]), probe.length);
      await buffer(await client.get(hash));
      await client.delete(hash);
    } catch (error) {
      throw new Refusal(
        `Cannot keep files in ${this.place} at ${this.#bucket.endpoint ?? 'Amazon'}: ` +
          `${(error as Error).message}. Check that the bucket exists, and the credentials, ` +
          'such as AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.',
      );
    }
  }

  #sharedClient(): Promise<BucketClient> {
    this.#client ??= this.#newClient(ATTEMPTS);
    return this.#client;
  }

  async #newClient(attempts: number): Promise<BucketClient> {
    return new (await import('./s3-client.ts')).BucketClient(this.#bucket, attempts);
  }
}
