// What the user is told when a request fails.
import { Problem, proxyFault, Refusal } from '@tabgrid/core';
import type { OperationId } from '../api/index.ts';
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

export function notTabgrid(url: string): Refusal {
  return new Refusal(`${url} is not a Tabgrid server, or not one that this version can talk to.`);
}

/** The error for a reply that is not a success. `body` is its JSON, if it had any. */
export function faultOf(
  { url, token }: Target,
  operation: OperationId,
  { status, location, body }: { status: number; location?: string; body: unknown },
): Error {
  const message = Problem.safeParse(body).data?.error.message;
  if (status >= 500 || status === 429) {
    const reason = message ?? proxyFault(status) ?? 'Try again later.';
    return new Unavailable(`${url} answered ${status}: ${reason}`, status !== 429);
  }
  if (location) {
    const { origin } = new URL(location, url);
    if (origin !== url) return new Refusal(`${url} has moved: use ${origin}.`);
  }
  const code = status === 413 ? 'too-large' : 'invalid';
  if (message === undefined) {
    const fault = proxyFault(status);
    return fault ? new Refusal(`${url} answered ${status}: ${fault}`, code) : notTabgrid(url);
  }
  if (status !== 401 || operation === 'signIn') return new Refusal(message, code);
  const fault = token ? 'refused the token' : 'needs a token';
  return new Refusal(`${url} ${fault}: give yours or the server's with --token or TABGRID_TOKEN.`);
}
