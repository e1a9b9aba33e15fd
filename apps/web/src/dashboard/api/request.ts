import type { Problem } from '@tabgrid/core';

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

/** Sends a file as raw bytes, and anything else as JSON. */
export async function send(
  method: string,
  path: string,
  body?: object,
  signal?: AbortSignal,
): Promise<Response> {
  const reply = await fetch(API_ROOT + path, { method, signal, ...encode(body) }).catch(() => {
    signal?.throwIfAborted();
    throw new ApiError('Cannot reach the server. Check that it is running, and your connection.');
  });
  if (reply.ok) return reply;
  // A proxy in front of the server answers with its own page, not with a Problem.
  const problem: Partial<Problem> = await reply.json().catch(() => ({}));
  const message = problem.error?.message ?? `The server answered with status ${reply.status}.`;
  throw new ApiError(message, reply.status);
}

export async function request<T>(...call: Parameters<typeof send>): Promise<T> {
  return (await send(...call)).json();
}

function encode(body: object | undefined): RequestInit {
  if (body === undefined) return {};
  return body instanceof Blob
    ? { body, headers: { 'content-type': 'application/octet-stream' } }
    : { body: JSON.stringify(body), headers: { 'content-type': 'application/json' } };
}
