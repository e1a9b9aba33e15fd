// The only file that imports Amazon's client, which is loaded once a bucket is used.
import type { Readable } from 'node:stream';
import {
  DeleteObjectCommand,
  GetObjectCommand,
  HeadObjectCommand,
  S3Client,
  S3ServiceException,
} from '@aws-sdk/client-s3';
import { Upload } from '@aws-sdk/lib-storage';
import type { Bucket } from './s3-bucket.ts';

/** The client cannot repeat a stream, so a file goes in parts that it holds in memory. */
const PART_BYTES = 5 * 2 ** 20;
const MOST_PARTS = 10_000;
const PARTS_AT_ONCE = 2;

// The warning is about releases later than the one that we bundle, and would break the JSON log.
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';

/** The client's own message leaves out the status and the code, which say most. */
function explain(error: unknown, method: string): never {
  if (!(error instanceof S3ServiceException)) throw error;
  const answer = `${error.$metadata.httpStatusCode} ${error.name}`;
  const fault = new Error(`the store answered ${answer} to ${method}`, { cause: error });
  throw Object.assign(fault, { code: error.name });
}

/** Finds credentials as AWS's own tools do, and renews those that expire. */
export class BucketClient {
  readonly #bucket: Bucket;
  readonly #client: S3Client;

  constructor(bucket: Bucket, maxAttempts: number) {
    const { region, endpoint } = bucket;
    // Each download by a host holds a connection, so the client's limit of 50 would stall the rest.
    const agent = { maxSockets: Number.POSITIVE_INFINITY };
    this.#bucket = bucket;
    this.#client = new S3Client({
      region,
      endpoint,
      maxAttempts,
      forcePathStyle: endpoint !== undefined,
      followRegionRedirects: true,
      // Many other stores refuse Amazon's newer checksums. The signature covers each part's SHA-256.
      requestChecksumCalculation: 'WHEN_REQUIRED',
      responseChecksumValidation: 'WHEN_REQUIRED',
      requestHandler: {
        connectionTimeout: 10_000,
        socketTimeout: 60_000,
        httpAgent: agent,
        httpsAgent: agent,
      },
    });
  }

  async put(hash: string, body: Readable, sizeBytes: number): Promise<void> {
    const upload = new Upload({
      client: this.#client,
      params: { ...this.#place(hash), Body: body },
      partSize: Math.max(PART_BYTES, Math.ceil(sizeBytes / MOST_PARTS)),
      queueSize: PARTS_AT_ONCE,
    });
    await upload
      .done()
      .catch((error) => explain(error, 'PUT'))
      .finally(() => body.destroy());
  }

  async get(hash: string): Promise<Readable> {
    const command = new GetObjectCommand(this.#place(hash));
    const { Body } = await this.#client.send(command).catch((error) => explain(error, 'GET'));
    return Body as Readable;
  }

  async sizeOf(hash: string): Promise<number | undefined> {
    const head = await this.#client
      .send(new HeadObjectCommand(this.#place(hash)))
      .catch((error) => {
        if (error.$metadata?.httpStatusCode !== 404) explain(error, 'HEAD');
      });
    return head?.ContentLength;
  }

  async delete(hash: string): Promise<void> {
    await this.#client.send(new DeleteObjectCommand(this.#place(hash))).catch((error) => {
      // Amazon answers 204 for a file that is not there, but some other stores answer 404.
      if (error.$metadata?.httpStatusCode !== 404) explain(error, 'DELETE');
    });
  }

  #place(hash: string): { Bucket: string; Key: string } {
    return { Bucket: this.#bucket.name, Key: this.#bucket.prefix + hash };
  }
}
