import { createHash, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { devNull } from 'node:os';
import { buffer } from 'node:stream/consumers';
import { onTestFinished, vi } from 'vitest';

/** The client must find nothing of the developer's, and ask no machine's metadata service. */
function pointClientAt(endpoint: string) {
  for (const name of Object.keys(process.env)) {
    if (/^AWS_(?!SDK_JS_NODE_VERSION)/.test(name)) vi.stubEnv(name, undefined);
  }
  vi.stubEnv('AWS_EC2_METADATA_DISABLED', 'true');
  vi.stubEnv('AWS_CONFIG_FILE', devNull);
  vi.stubEnv('AWS_SHARED_CREDENTIALS_FILE', devNull);
  vi.stubEnv('AWS_ENDPOINT_URL', endpoint);
  vi.stubEnv('AWS_ACCESS_KEY_ID', 'key');
  vi.stubEnv('AWS_SECRET_ACCESS_KEY', 'secret');
}

/** One bucket, `grid`, on loopback, which the AWS_* variables name until the test ends. */
export async function fakeS3() {
  const objects = new Map<string, Buffer>();
  /** The parts of each upload that is under way. */
  const uploads = new Map<string, Buffer[]>();
  /** The statuses and codes that the next requests get in place of an answer. A gap is answered. */
  const faults: ([status: number, code: string] | undefined)[] = [];
  const validKeys = new Set(['key']);
  const server = createServer(async (request, reply) => {
    const { method, headers } = request;
    const { pathname, searchParams } = new URL(request.url ?? '', 'http://127.0.0.1');
    const body = await buffer(request);
    const refuse = (status: number, code: string) =>
      reply.writeHead(status).end(`<Error><Code>${code}</Code></Error>`);
    const fault = faults.shift();
    if (fault) return refuse(...fault);
    const [, accessKey = ''] = /Credential=(\w+)\//.exec(headers.authorization ?? '') ?? [];
    if (!validKeys.has(accessKey)) return refuse(403, 'AccessDenied');
    if (!pathname.startsWith('/grid/')) return refuse(404, 'NoSuchBucket');
    if (headers['x-amz-content-sha256'] !== createHash('sha256').update(body).digest('hex')) {
      return refuse(400, 'XAmzContentSHA256Mismatch');
    }
    const key = decodeURIComponent(pathname.slice('/grid/'.length));

    if (searchParams.has('uploads')) {
      const id = randomUUID();
      uploads.set(id, []);
      return reply.end(`<Result><UploadId>${id}</UploadId></Result>`);
    }
    const uploadId = searchParams.get('uploadId');
    if (uploadId) {
      const parts = uploads.get(uploadId);
      if (!parts) return refuse(404, 'NoSuchUpload');
      if (method === 'PUT') parts[Number(searchParams.get('partNumber')) - 1] = body;
      else uploads.delete(uploadId);
      if (method === 'POST') objects.set(key, Buffer.concat(parts));
      return reply.setHeader('etag', '"part"').end(method === 'POST' ? '<Result></Result>' : '');
    }

    const reads = method === 'GET' || method === 'HEAD';
    if (reads && !objects.has(key)) return refuse(404, 'NoSuchKey');
    if (reads) reply.setHeader('content-length', objects.get(key)?.length ?? 0);
    if (method === 'PUT') objects.set(key, body);
    if (method === 'DELETE') objects.delete(key);
    return reply.end(method === 'GET' ? objects.get(key) : undefined);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  pointClientAt(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    server.close().closeAllConnections();
  });
  return { objects, uploads, faults, validKeys };
}
