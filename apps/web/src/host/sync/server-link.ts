import {
  type CacheNews,
  MAX_HELD,
  type Registration,
  type Report,
  type SyncReply,
  type SyncRequest,
} from '@tabgrid/core';
import pRetry from 'p-retry';
import type { Carrier, Parcel } from '../hand-over/courier.ts';
import type { Delivery } from '../running/result-files.ts';
import type { Identity } from '../storage/database.ts';
import { storageIsDenied } from '../storage/denial.ts';
import { deliver } from './deliver.ts';
import { downloadInTurn, SMALL_BYTES, uploadInTurn } from './lanes.ts';
import { API, post, Refused, request } from './request.ts';
import { Silence } from './silence.ts';

/**
 * A sync may take this much longer than a heartbeat, which lets a full request cross a slow link.
 */
const SYNC_TIMEOUT_MS = 60_000;
/** The volunteer is told when a sync has taken this much longer than a heartbeat. */
const SILENCE_MS = 8000;
/** Time for the largest checkpoint on a slow link. */
const CHECKPOINT_TIMEOUT_MS = 600_000;
/** The heartbeat that is assumed until the server's first reply. */
const USUAL_HEARTBEAT_MS = 2000;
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
  /** `isSilent` has changed. */
  onSilence(): void;
}

/** The host's requests. It registers when it first has cores to offer. */
export class ServerLink implements Carrier {
  readonly #options: LinkOptions;
  readonly #silence = new Silence(() => this.#options.onSilence());
  #identity: Identity | undefined;
  #heartbeatMs = 0;
  /** The cache's keys, as sent in the last sync that was answered. */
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

  get isSilent(): boolean {
    return this.#silence.isLong;
  }

  async sync(body: Omit<SyncRequest, 'benchmark'>, abort: AbortSignal): Promise<SyncReply> {
    if (!this.#identity && body.cores === 0) {
      this.#silence.end();
      return { ...NOTHING, acknowledged: body.reports.map(({ attemptId }) => attemptId) };
    }
    const timeout = AbortSignal.timeout(this.#heartbeatMs + SYNC_TIMEOUT_MS);
    const signal = AbortSignal.any([abort, timeout]);
    const { benchmark } = this.#identity ?? (await this.#register(signal));
    const news = await this.#options.cacheNews();
    const cache = news.keys === this.#toldKeys ? undefined : news;
    if (cache) this.#toldKeys = undefined;
    const whole = { ...body, benchmark: benchmark * this.#options.pace(), cache };
    const text = JSON.stringify(whole);
    const answered = new AbortController();
    if (text.length > SMALL_BYTES)
      void this.#beatBeside(whole, AbortSignal.any([signal, answered.signal]));
    try {
      const reply = await this.#postSync(text, signal);
      this.#heartbeatMs = reply.heartbeatMs;
      this.#toldKeys = news.keys;
      return reply;
    } catch (error) {
      if (error instanceof Refused && error.disowned && !abort.aborted) this.#become(undefined);
      throw error;
    } finally {
      answered.abort();
    }
  }

  #postSync(body: string, signal: AbortSignal): Promise<SyncReply> {
    const headers = { ...this.#authorization(), 'content-type': 'application/json' };
    const { credentials } = this.#options;
    return this.#post('/host/sync', { headers, body, credentials, signal });
  }

  #post<Reply>(path: string, init: RequestInit & { signal: AbortSignal }): Promise<Reply> {
    return this.#silence.during(post(path, init), this.#heartbeatMs + SILENCE_MS, init.signal);
  }

  /** Large reports can take longer than a lease to climb a slow link, so small syncs renew it. */
  async #beatBeside(large: SyncRequest, signal: AbortSignal): Promise<void> {
    const reported = large.reports.map(({ attemptId }) => ({ attemptId }));
    // The reply is not read, so the request asks for no work. A stop must wait for the reports.
    const beat = JSON.stringify({
      ...large,
      cores: Math.max(1, large.cores),
      holding: [...large.holding, ...reported].slice(0, MAX_HELD),
      reports: [],
      wait: false,
      draining: true,
    });
    for (;;) {
      await new Promise((resolve) => setTimeout(resolve, this.#heartbeatMs || USUAL_HEARTBEAT_MS));
      if (signal.aborted) return;
      await this.#postSync(beat, signal).catch(() => {});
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
    { attemptId, body, ...standing }: Parcel,
    { keepalive, signal }: { keepalive?: true; signal?: AbortSignal },
  ): Promise<boolean> {
    if (!this.#identity) return false;
    const bytes = body as Uint8Array<ArrayBuffer>;
    const route = standing.since === undefined ? 'checkpoint' : 'checkpoint-changes';
    const query = new URLSearchParams(
      Object.entries(standing).flatMap(([key, value]) =>
        value === undefined ? [] : [[key, String(value)]],
      ),
    );
    const put = (): Promise<Response> =>
      request(`/host/attempts/${attemptId}/${route}?${query}`, {
        method: 'PUT',
        headers: { ...this.#authorization(), 'content-type': 'application/octet-stream' },
        // A page whose network is being inspected crashes on a very large array, but not on a Blob.
        body: body.length > 2 ** 25 ? new Blob([bytes]) : bytes,
        keepalive,
        signal: signal && AbortSignal.any([signal, AbortSignal.timeout(CHECKPOINT_TIMEOUT_MS)]),
      });
    return (keepalive ? put() : uploadInTurn(body.length, put)).then(
      () => true,
      (error) => {
        if (error instanceof Refused && (error.final || error.unwanted)) return false;
        throw error;
      },
    );
  }

  /** The attempt's newest, as it was uploaded. Undefined when the server has none. */
  async checkpoint(attemptId: string): Promise<Uint8Array | undefined> {
    try {
      return new Uint8Array(await this.#download(`/host/attempts/${attemptId}/checkpoint`));
    } catch (error) {
      if (error instanceof Refused && error.status === 404) return undefined;
      throw error;
    }
  }

  /** The outputs and inputs of the parents of the attempt's task, as a job takes them. */
  async parents(attemptId: string): Promise<string> {
    const path = `/host/attempts/${attemptId}/parents?inputs=true`;
    return new TextDecoder().decode(await this.#download(path));
  }

  #download(path: string): Promise<ArrayBuffer> {
    const receive = async (): Promise<ArrayBuffer> => {
      const signal = AbortSignal.timeout(CHECKPOINT_TIMEOUT_MS);
      const init = { headers: this.#authorization(), signal, cache: 'no-store' } as const;
      return (await request(path, init)).arrayBuffer();
    };
    return pRetry(() => downloadInTurn(receive), {
      retries: 2,
      randomize: true,
      shouldRetry: ({ error }) => !(error instanceof Refused && (error.final || error.unwanted)),
    });
  }

  /** Outlives the page. If it is lost, the lease runs out instead. */
  leave(): void {
    if (!this.#identity) return;
    post('/host/leave', { headers: this.#authorization(), keepalive: true }).catch(() => {});
  }

  async #register(signal: AbortSignal): Promise<Identity> {
    const benchmark = await this.#options.measureSpeed(signal);
    const path = (await storageIsDenied) ? '/hosts?transient=true' : '/hosts';
    const { token } = await this.#post<Registration>(path, { signal });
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
