import { type Problem, proxyFault } from '@tabgrid/core';
import { isCreating, underOneKey } from './idempotency.ts';

export const API_ROOT = '/api/v1';

/** A request that failed, with a message for the scientist. */
export class ApiError extends Error {
  /** Undefined when no reply came. */
  readonly status: number | undefined;

  constructor(message: string, status?: number) {
    super(message);
    this.status = status;
  }
}

function unreachable(signal?: AbortSignal): never {
  signal?.throwIfAborted();
  throw new ApiError('Cannot reach the server. Check that it is running, and your connection.');
}

/** The server may have carried out a request that failed in this way. */
function isInDoubt(error: unknown): boolean {
  return error instanceof ApiError && (error.status === undefined || error.status >= 500);
}

/** Sends a file as raw bytes, and anything else as JSON. */
export async function send(
  method: string,
  path: string,
  body?: object,
  signal?: AbortSignal,
  key?: string,
): Promise<Response> {
  const encoded = encode(body);
  const headers = { ...encoded.headers, ...(key && { 'idempotency-key': key }) };
  const init = { method, signal, body: encoded.body, headers };
  const reply = await fetch(API_ROOT + path, init).catch(() => unreachable(signal));
  if (reply.ok) return reply;
  // A proxy in front of the server answers with its own page, not with a Problem.
  const problem: Partial<Problem> = await reply.json().catch(() => ({}));
  const message =
    problem.error?.message ??
    proxyFault(reply.status) ??
    `The server answered with status ${reply.status}.`;
  throw new ApiError(message, reply.status);
}

export function request<T>(
  method: string,
  path: string,
  body?: object,
  signal?: AbortSignal,
): Promise<T> {
  async function once(key?: string): Promise<T> {
    const reply = await send(method, path, body, signal, key);
    return JSON.parse(await reply.text().catch(() => unreachable(signal)));
  }
  if (!isCreating(method, path)) return once();
  return underOneKey(`${path} ${JSON.stringify(body)}`, once, isInDoubt);
}

function encode(body: object | undefined): { body?: BodyInit; headers?: Record<string, string> } {
  if (body === undefined) return {};
  return body instanceof Blob
    ? { body, headers: { 'content-type': 'application/octet-stream' } }
    : { body: JSON.stringify(body), headers: { 'content-type': 'application/json' } };
}
