import type { Problem } from '@tabgrid/core';

export const API = '/api/v1';
const LONGEST_RETRY_AFTER_MS = 3_600_000;

/** A reply that is not a success. */
export class Refused extends Error {
  readonly status: number;
  readonly retryAfterMs: number;

  constructor(message: string, { status, headers }: Response) {
    super(message);
    this.status = status;
    const header = headers.get('retry-after') ?? '';
    const waitMs = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
    this.retryAfterMs = waitMs > 0 ? Math.min(waitMs, LONGEST_RETRY_AFTER_MS) : 0;
  }

  /** The server does not know this host, so all that the host holds is void. */
  get disowned(): boolean {
    return this.status === 401;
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
  throw new Refused(message, response);
}

export async function post<Reply>(path: string, init: RequestInit): Promise<Reply> {
  return (await request(path, { ...init, method: 'POST' })).json();
}
