// node:http rather than fetch, which gives up on a reply after five minutes (a large bag takes
// longer to make) and refuses some ports.
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { Problem, proxyFault, Refusal } from '@tabgrid/core';
import type { ZodType } from 'zod';
import type { Target } from './target.ts';

/** The server cannot answer now, and may later. */
export class Unavailable extends Error {
  /** Whether the server may have carried the request out all the same. */
  readonly mayHaveArrived: boolean;

  constructor(message: string, mayHaveArrived = false) {
    super(message);
    this.mayHaveArrived = mayHaveArrived;
  }
}

export interface Call {
  method?: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  json?: unknown;
  cookie?: string;
  /** The request's `Idempotency-Key`. */
  key?: string;
  upload?: { body: Readable; sizeBytes: number };
  /** Gives up after a silence this long. */
  patienceMs?: number;
}

const REASONS: Record<string, string> = {
  ECONNREFUSED: 'nothing is listening there',
  ENOTFOUND: 'no machine has that name',
  ECONNRESET: 'the connection broke',
  EPIPE: 'the connection broke',
  EPROTO: 'it does not speak https',
};

export function unreachable(url: string, error: unknown): Unavailable {
  const { code = '', message, syscall } = error as NodeJS.ErrnoException;
  const wasConnected = ['ECONNRESET', 'EPIPE'].includes(code) || syscall === 'read';
  const reason = REASONS[code] ?? (message || code);
  return new Unavailable(`Cannot reach ${url}: ${reason}.`, wasConnected);
}

/** Sends one request to `path` under /api/v1. Any reply but a success throws. */
export async function send(target: Target, path: string, call: Call): Promise<IncomingMessage> {
  const reply = await exchange(target, path, call).catch((error) => {
    throw unreachable(target.url, error);
  });
  const { statusCode = 0, headers } = reply;
  if (statusCode < 300) return reply;

  // A proxy that refuses an upload may hang up before its page has been read.
  const body = await jsonOf(target, reply).catch(() => undefined);
  const message = Problem.safeParse(body).data?.error.message;
  if (statusCode >= 500 || statusCode === 429) {
    const reason = message ?? proxyFault(statusCode) ?? 'Try again later.';
    throw new Unavailable(`${target.url} answered ${statusCode}: ${reason}`, statusCode !== 429);
  }
  if (headers.location) {
    const { origin } = new URL(headers.location, target.url);
    if (origin !== target.url) throw new Refusal(`${target.url} has moved: use ${origin}.`);
  }
  if (message === undefined) {
    const fault = proxyFault(statusCode);
    if (!fault) throw notTabgrid(target);
    const code = statusCode === 413 ? 'too-large' : 'invalid';
    throw new Refusal(`${target.url} answered ${statusCode}: ${fault}`, code);
  }
  if (statusCode !== 401 || path === '/session')
    throw new Refusal(message, statusCode === 413 ? 'too-large' : 'invalid');
  const fault = target.token ? 'refused the token' : 'needs a token';
  throw new Refusal(
    `${target.url} ${fault}: give yours or the server's with --token or TABGRID_TOKEN.`,
  );
}

export async function ask<Reply>(
  target: Target,
  path: string,
  schema: ZodType<Reply>,
  call: Call,
): Promise<Reply> {
  const body = await jsonOf(target, await send(target, path, call));
  const parsed = schema.safeParse(body);
  if (!parsed.success) throw notTabgrid(target);
  // A newer server's extra fields stay in.
  return body as Reply;
}

function notTabgrid({ url }: Target): Refusal {
  return new Refusal(`${url} is not a Tabgrid server, or not one that this version can talk to.`);
}

async function jsonOf({ url }: Target, reply: IncomingMessage): Promise<unknown> {
  const body = await text(reply).catch((error) => {
    throw unreachable(url, error);
  });
  try {
    return JSON.parse(body);
  } catch {
    return undefined;
  }
}

function exchange({ url, token }: Target, path: string, call: Call): Promise<IncomingMessage> {
  const { method = 'GET', json, cookie, key, upload, patienceMs = 0 } = call;
  const headers = {
    ...(token && { authorization: `Bearer ${token}` }),
    ...(cookie && { cookie }),
    ...(key && { 'idempotency-key': key }),
    ...(json !== undefined && { 'content-type': 'application/json' }),
    ...(upload && {
      'content-type': 'application/octet-stream',
      'content-length': upload.sizeBytes,
    }),
  };
  return new Promise((resolve, reject) => {
    const { request: open } = url.startsWith('https:') ? https : http;
    const request = open(`${url}/api/v1${path}`, { method, headers, timeout: patienceMs }, resolve);
    request.on('error', reject);
    if (patienceMs) request.on('timeout', () => request.destroy(new Error('it does not answer')));
    if (upload) upload.body.on('error', (error) => request.destroy(error)).pipe(request);
    else request.end(json === undefined ? undefined : JSON.stringify(json));
  });
}
