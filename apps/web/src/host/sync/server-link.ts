import type { CacheNews, Registration, Report, SyncReply, SyncRequest } from '@tabgrid/core';
import pRetry from 'p-retry';
import type { Carrier, Parcel } from '../hand-over/courier.ts';
import type { Delivery } from '../running/result-files.ts';
import type { Identity } from '../storage/database.ts';
import { deliver } from './deliver.ts';
import { API, post, Refused, request } from './request.ts';

/** Beyond the heartbeat: time for a full request to climb a slow link. */
const SYNC_TIMEOUT_MS = 60_000;
/** Time for the largest checkpoint on a slow link. */
const CHECKPOINT_TIMEOUT_MS = 600_000;
const NOTHING = { acknowledged: [], revoked: [], leases: [], bags: [], heartbeatMs: 0 };

export interface LinkOptions {
  identity: Identity | undefined;
  /** With the scientist's cookie a host is trusted. */
  credentials: RequestCredentials;
  /** The share of its speed at which a core runs tasks. */
  pace(): number;
  measureSpeed(signal: AbortSignal): Promise<number>;
  cacheNews(): Promise<CacheNews>;
  onIdentity(identity: Identity | undefined): void;
}

/** The host's requests. It registers when it first has cores to offer. */
export class ServerLink implements Carrier {
  readonly #options: LinkOptions;
  #identity: Identity | undefined;
  #heartbeatMs = 0;
  /** What the server is sure to have heard of the cache. */
  #toldKeys?: string;

  constructor(options: LinkOptions) {
    this.#options = options;
    this.#identity = options.identity;
  }

  get identity(): Identity | undefined {
    return this.#identity;
  }

  get heartbeatMs(): number {
    return this.#heartbeatMs;
  }

  async sync(body: Omit<SyncRequest, 'benchmark'>, abort: AbortSignal): Promise<SyncReply> {
    if (!this.#identity && body.cores === 0) {
      return { ...NOTHING, acknowledged: body.reports.map(({ attemptId }) => attemptId) };
    }
    const timeout = AbortSignal.timeout(this.#heartbeatMs + SYNC_TIMEOUT_MS);
    const signal = AbortSignal.any([abort, timeout]);
    const { benchmark } = this.#identity ?? (await this.#register(signal));
    const news = await this.#options.cacheNews();
    const cache = news.keys === this.#toldKeys ? undefined : news;
    if (cache) this.#toldKeys = undefined;
    try {
      const reply = await post<SyncReply>('/host/sync', {
        headers: { ...this.#authorization(), 'content-type': 'application/json' },
        body: JSON.stringify({ ...body, benchmark: benchmark * this.#options.pace(), cache }),
        credentials: this.#options.credentials,
        signal,
      });
      this.#heartbeatMs = reply.heartbeatMs;
      this.#toldKeys = news.keys;
      return reply;
    } catch (error) {
      if (error instanceof Refused && error.disowned && !abort.aborted) this.#become(undefined);
      throw error;
    }
  }

  file(hash: string, signal: AbortSignal): Promise<Response> {
    // The file cache keeps it; the browser's cache would hold a second copy.
    const init = { headers: this.#authorization(), signal, cache: 'no-store' } as const;
    return fetch(`${API}/host/files/${hash}`, init);
  }

  deliver(delivery: Delivery, signal: AbortSignal): Promise<Report> {
    return deliver(delivery, this.#authorization(), signal);
  }

  async putCheckpoint(
    { attemptId, step, progress, body }: Parcel,
    { keepalive, signal }: { keepalive?: true; signal?: AbortSignal },
  ): Promise<void> {
    const query = `step=${step}${progress === undefined ? '' : `&progress=${progress}`}`;
    await request(`/host/attempts/${attemptId}/checkpoint?${query}`, {
      method: 'PUT',
      headers: { ...this.#authorization(), 'content-type': 'application/octet-stream' },
      body: body as Uint8Array<ArrayBuffer>,
      keepalive,
      signal: signal && AbortSignal.any([signal, AbortSignal.timeout(CHECKPOINT_TIMEOUT_MS)]),
    }).catch((error) => {
      if (!(error instanceof Refused && error.final)) throw error;
    });
  }

  /** The attempt's newest, as it was uploaded. Undefined when the server has none. */
  checkpoint(attemptId: string): Promise<Uint8Array | undefined> {
    const signal = AbortSignal.timeout(CHECKPOINT_TIMEOUT_MS);
    const init = { headers: this.#authorization(), signal, cache: 'no-store' } as const;
    const download = async (): Promise<Uint8Array | undefined> => {
      try {
        const response = await request(`/host/attempts/${attemptId}/checkpoint`, init);
        return new Uint8Array(await response.arrayBuffer());
      } catch (error) {
        if (error instanceof Refused && error.status === 404) return undefined;
        throw error;
      }
    };
    return pRetry(download, { retries: 2, randomize: true, signal });
  }

  /** The outputs of the parents of the attempt's task, as JSON text. */
  parents(attemptId: string): Promise<string> {
    const signal = AbortSignal.timeout(CHECKPOINT_TIMEOUT_MS);
    const init = { headers: this.#authorization(), signal, cache: 'no-store' } as const;
    return pRetry(async () => (await request(`/host/attempts/${attemptId}/parents`, init)).text(), {
      retries: 2,
      randomize: true,
      signal,
      shouldRetry: ({ error }) => !(error instanceof Refused && error.final),
    });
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
    this.#toldKeys = undefined;
    this.#options.onIdentity(identity);
  }

  #authorization(): Record<string, string> {
    return { authorization: `Bearer ${this.#identity?.token}` };
  }
}
