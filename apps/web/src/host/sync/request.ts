import type { Problem } from '@tabgrid/core';

export const API = '/api/v1';
const LONGEST_RETRY_AFTER_MS = 3_600_000;

/** A reply that is not a success. */
export class Refused extends Error {
  readonly status: number;
  /** Absent when something between the host and the server answered. */
  readonly code: string | undefined;
  readonly retryAfterMs: number;

  constructor(message: string, { status, headers }: Response, code?: string) {
    super(message);
    this.status = status;
    this.code = code;
    const header = headers.get('retry-after') ?? '';
    const waitMs = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
    this.retryAfterMs = waitMs > 0 ? Math.min(waitMs, LONGEST_RETRY_AFTER_MS) : 0;
  }

  /** The server does not know this host, so all that the host holds is void. A proxy's 401 is not that. */
  get disowned(): boolean {
    return this.status === 401 && this.code === 'unknown-host';
  }

  /** The server itself says that it has no use for what was sent for an attempt. */
  get unwanted(): boolean {
    return this.disowned || this.code === 'not-found' || this.code === 'conflict';
  }

  /** The same request would be refused again. */
  get final(): boolean {
    return this.status === 400 || this.status === 413;
  }
}

export async function request(path: string, init: RequestInit): Promise<Response> {
  const response = await fetch(`${API}${path}`, init).catch((cause) => {
    throw new Error('The server cannot be reached.', { cause });
  });
  if (response.ok) return response;
  const problem: Partial<Problem> | undefined = await response.json().catch(() => undefined);
  const message = problem?.error?.message ?? `The server answered HTTP ${response.status}.`;
  throw new Refused(message, response, problem?.error?.code);
}

export async function post<Reply>(path: string, init: RequestInit): Promise<Reply> {
  return (await request(path, { ...init, method: 'POST' })).json();
}
