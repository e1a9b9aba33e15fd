// How the dashboard reaches the server that it came from.
import { type Api, createApi, parseReply } from '@tabgrid/client';
import { type Problem, proxyFault } from '@tabgrid/core';
import { problemInPageWords } from '../wording/page-words.ts';
import { underOneKey } from './idempotency.ts';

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

/** The thing is gone, or the person may no longer see or change it. */
export function isDenial(error: unknown): boolean {
  return error instanceof ApiError && (error.status === 403 || error.status === 404);
}

async function send(request: Request): Promise<Response> {
  const reply = await fetch(request).catch(() => unreachable(request.signal));
  if (reply.ok) return reply;
  // A proxy in front of the server answers with its own page, not with a Problem.
  const problem: Partial<Problem> = await reply.json().catch(() => ({}));
  const message =
    (problem.error && problemInPageWords(problem.error)) ??
    proxyFault(reply.status) ??
    `The server answered with status ${reply.status}.`;
  throw new ApiError(message, reply.status);
}

export const api: Api = createApi({
  open: (operation, signal) => ({
    origin: '',
    fetch: send,
    readJson: async (reply) =>
      parseReply(operation, await reply.text().catch(() => unreachable(signal))),
  }),
  underOneKey: (sendWith, identity) => underOneKey(identity, sendWith, isInDoubt),
});
