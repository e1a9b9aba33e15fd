// node:http rather than fetch, which keeps a copy of a streamed body in case of a redirect.
import { createHash, randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { Refusal, type StoredFile } from '@tabgrid/core';
import { AwsV4Signer } from 'aws4fetch';
import pRetry, { AbortError } from 'p-retry';
import { type Bucket, bucketOf } from './s3-bucket.ts';
import type { Draft, Storage } from './storage.ts';

type Body = StoredFile & { open(): Readable };

const SILENCE_MS = 60_000;
const sha256 = (content: string): string => createHash('sha256').update(content).digest('hex');

export class S3Storage implements Storage {
  readonly place: string;
  readonly #bucket: Bucket;

  constructor(url: string, env: NodeJS.ProcessEnv) {
    this.place = url;
    this.#bucket = bucketOf(url, env);
  }

  async keep({ path, ...file }: Draft): Promise<void> {
    (await this.#send('PUT', file.hash, { ...file, open: () => createReadStream(path) })).resume();
  }

  read(hash: string): Promise<Readable> {
    return this.#send('GET', hash);
  }

  async remove(hash: string): Promise<void> {
    (await this.#send('DELETE', hash)).resume();
  }

  async check(): Promise<void> {
    const probe = randomUUID();
    const hash = sha256(probe);
    const body = { hash, sizeBytes: probe.length, open: () => Readable.from([probe]) };
    try {
      (await this.#send('PUT', hash, body)).resume();
      (await this.read(hash)).resume();
      await this.remove(hash);
    } catch (error) {
      throw new Refusal(
        `Cannot keep files in ${this.place} at ${new URL(this.#bucket.root).origin}: ` +
          `${(error as Error).message}. Check that the bucket exists, and the AWS_* variables.`,
      );
    }
  }

  #send(method: string, hash: string, body?: Body): Promise<IncomingMessage> {
    const once = async (): Promise<IncomingMessage> => {
      const reply = await this.#exchange(method, hash, body);
      const { statusCode = 0 } = reply;
      if (statusCode < 300 || (method === 'DELETE' && statusCode === 404)) return reply;
      const code = /<Code>(\w+)</.exec(await text(reply))?.[1] ?? reply.statusMessage;
      const fault = `the store answered ${statusCode} ${code} to ${method}`;
      throw statusCode >= 500 || statusCode === 429 ? new Error(fault) : new AbortError(fault);
    };
    return pRetry(once, { retries: 3, minTimeout: 100, randomize: true });
  }

  async #exchange(method: string, hash: string, body?: Body): Promise<IncomingMessage> {
    const { root, ...signing } = this.#bucket;
    const { url, headers } = await new AwsV4Signer({
      ...signing,
      service: 's3',
      method,
      url: root + hash,
      // The store refuses a body that does not match.
      headers: { 'x-amz-content-sha256': body?.hash ?? sha256('') },
    }).sign();
    if (body) headers.set('content-length', String(body.sizeBytes));
    const options = { method, headers: Object.fromEntries(headers), timeout: SILENCE_MS };
    return new Promise((resolve, reject) => {
      const request = (url.protocol === 'https:' ? https : http).request(url, options, resolve);
      request.on('error', reject).on('timeout', () => request.destroy(new Error('no answer came')));
      if (body) pipeline(body.open(), request).catch(reject);
      else request.end();
    });
  }
}
