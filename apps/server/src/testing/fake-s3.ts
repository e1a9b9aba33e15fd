import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { onTestFinished, vi } from 'vitest';

/** One bucket, `grid`, on loopback, which the AWS_* variables name until the test ends. */
export async function fakeS3() {
  const objects = new Map<string, Buffer>();
  /** The statuses that the next requests get in place of an answer. */
  const faults: number[] = [];
  const server = createServer(async (request, reply) => {
    const { method, headers, url = '' } = request;
    const body = await buffer(request);
    const refuse = (status: number, code: string) =>
      reply.writeHead(status).end(`<Error><Code>${code}</Code></Error>`);
    const fault = faults.shift();
    if (fault) return refuse(fault, 'SlowDown');
    if (!headers.authorization?.includes('Credential=key/')) return refuse(403, 'AccessDenied');
    if (!url.startsWith('/grid/')) return refuse(404, 'NoSuchBucket');
    if (headers['x-amz-content-sha256'] !== createHash('sha256').update(body).digest('hex')) {
      return refuse(400, 'XAmzContentSHA256Mismatch');
    }
    const key = url.slice('/grid/'.length);
    if (method === 'GET' && !objects.has(key)) return refuse(404, 'NoSuchKey');
    if (method === 'PUT') objects.set(key, body);
    if (method === 'DELETE') objects.delete(key);
    return reply.end(method === 'GET' ? objects.get(key) : undefined);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  vi.stubEnv('AWS_ENDPOINT_URL_S3', `http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  vi.stubEnv('AWS_ACCESS_KEY_ID', 'key');
  vi.stubEnv('AWS_SECRET_ACCESS_KEY', 'secret');
  vi.stubEnv('AWS_SESSION_TOKEN', '');
  onTestFinished(() => {
    vi.unstubAllEnvs();
    server.close().closeAllConnections();
  });
  return { objects, faults };
}
