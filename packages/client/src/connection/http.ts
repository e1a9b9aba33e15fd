// Requests go through node:http. Node's fetch refuses some ports, and gives up on a reply after five
// minutes, which is less than a large bag takes to make.
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { Readable } from 'node:stream';
import { unreachable } from './faults.ts';
import type { Target } from './target.ts';

/** `patienceMs` is the longest silence to wait through. With 0 there is no limit. */
export async function sendRequest(
  { url, token }: Target,
  request: Request,
  patienceMs: number,
): Promise<IncomingMessage> {
  const { method, body, signal } = request;
  const headers = Object.fromEntries(request.headers);
  if (token) headers.authorization = `Bearer ${token}`;
  // An upload declares its length and is streamed. Other bodies are read, so that Node declares theirs.
  const isStreamed = body !== null && 'content-length' in headers;
  const bytes = body && !isStreamed ? Buffer.from(await request.arrayBuffer()) : undefined;
  return new Promise((resolve, reject) => {
    const { request: open } = url.startsWith('https:') ? https : http;
    const outgoing = open(request.url, { method, headers, signal, timeout: patienceMs }, resolve);
    outgoing.on('error', (error) => reject(signal.reason ?? unreachable(url, error)));
    if (patienceMs) outgoing.on('timeout', () => outgoing.destroy(new Error('it does not answer')));
    if (!isStreamed) return void outgoing.end(bytes);
    const source = Readable.from(body, { objectMode: false });
    source.on('error', (error) => outgoing.destroy(error)).pipe(outgoing);
    outgoing.on('close', () => source.destroy());
  });
}

/** A reply's bytes. If the connection breaks, reading them throws `Unavailable`. */
export async function* bytesOf(url: string, reply: IncomingMessage): AsyncGenerator<Uint8Array> {
  try {
    yield* reply;
  } catch (error) {
    throw unreachable(url, error);
  }
}

/** A stream that reads only when it is read. On Node 20, `Readable.toWeb` reads gigabytes ahead. */
export function streamOf(chunks: AsyncIterable<Uint8Array>): ReadableStream<Uint8Array> {
  // Node has had this method since 20.6, but its types for Node 20 lack it.
  return (ReadableStream as unknown as { from: typeof streamOf }).from(chunks);
}

export function responseOf(url: string, reply: IncomingMessage): Response {
  const { statusCode: status, headersDistinct } = reply;
  const headers = Object.entries(headersDistinct).flatMap(([name, values = []]) =>
    values.map((value): [string, string] => [name, value]),
  );
  if (status !== 204 && status !== 205)
    return new Response(streamOf(bytesOf(url, reply)), { status, headers });
  reply.resume();
  return new Response(null, { status, headers });
}
