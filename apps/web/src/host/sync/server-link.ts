import type { Problem, Registration, SyncReply, SyncRequest } from '@tabgrid/core';
import type { Identity } from '../storage/database.ts';

const API = '/api/v1';
/** Beyond the heartbeat: time for a full request to climb a slow link. */
const SYNC_TIMEOUT_MS = 60_000;
const NOTHING = { acknowledged: [], revoked: [], leases: [], bags: [], heartbeatMs: 0 };

/** The server does not know this host, so all that the host holds is void. */
export class Disowned extends Error {}

async function post<Reply>(path: string, init: RequestInit): Promise<Reply> {
  const response = await fetch(`${API}${path}`, { ...init, method: 'POST' }).catch((cause) => {
    throw new Error('The server cannot be reached.', { cause });
  });
  if (response.ok) return response.json();
  const problem: Partial<Problem> | undefined = await response.json().catch(() => undefined);
  const message = problem?.error?.message ?? `The server answered HTTP ${response.status}.`;
  throw response.status === 401 ? new Disowned(message) : new Error(message);
}

export interface LinkOptions {
  identity: Identity | undefined;
  measureSpeed(signal: AbortSignal): Promise<number>;
  onIdentity(identity: Identity | undefined): void;
}

/** The host's requests. It registers when it first has cores to offer. */
export class ServerLink {
  readonly #options: LinkOptions;
  #identity: Identity | undefined;
  #heartbeatMs = 0;

  constructor(options: LinkOptions) {
    this.#options = options;
    this.#identity = options.identity;
  }

  get registered(): boolean {
    return this.#identity !== undefined;
  }

  async sync(request: Omit<SyncRequest, 'benchmark'>, abort: AbortSignal): Promise<SyncReply> {
    if (!this.#identity && request.cores === 0) {
      return { ...NOTHING, acknowledged: request.reports.map(({ attemptId }) => attemptId) };
    }
    const timeout = AbortSignal.timeout(this.#heartbeatMs + SYNC_TIMEOUT_MS);
    const signal = AbortSignal.any([abort, timeout]);
    const { benchmark } = this.#identity ?? (await this.#register(signal));
    try {
      const reply = await post<SyncReply>('/host/sync', {
        headers: { ...this.#authorization(), 'content-type': 'application/json' },
        body: JSON.stringify({ ...request, benchmark }),
        signal,
      });
      this.#heartbeatMs = reply.heartbeatMs;
      return reply;
    } catch (error) {
      if (error instanceof Disowned && !abort.aborted) this.#become(undefined);
      throw error;
    }
  }

  file(hash: string, signal: AbortSignal): Promise<Response> {
    // The file cache keeps it; the browser's cache would hold a second copy.
    const init = { headers: this.#authorization(), signal, cache: 'no-store' } as const;
    return fetch(`${API}/host/files/${hash}`, init);
  }

  /** Outlives the page. If it is lost, the lease runs out instead. */
  leave(): void {
    if (!this.#identity) return;
    post('/host/leave', { headers: this.#authorization(), keepalive: true }).catch(() => {});
  }

  async #register(signal: AbortSignal): Promise<Identity> {
    const benchmark = await this.#options.measureSpeed(signal);
    const { token } = await post<Registration>('/hosts', { signal });
    this.#become({ token, benchmark });
    return { token, benchmark };
  }

  #become(identity: Identity | undefined): void {
    this.#identity = identity;
    this.#options.onIdentity(identity);
  }

  #authorization(): Record<string, string> {
    return { authorization: `Bearer ${this.#identity?.token}` };
  }
}
