// Hosts whose tasks take no time, speaking the real protocol over HTTP.
import { Pool } from 'undici';
import type { Lease, Registration, SyncReply, SyncRequest } from '../../packages/core/src/index.ts';

export interface Fleet {
  hosts: number;
  /** The most tasks that each holds, and so reports in one request. */
  batch: number;
}

export class InstantHosts {
  /** Results that the server has acknowledged. */
  finished = 0;
  readonly #pool: Pool;
  readonly #fleet: Fleet;
  #tokens: string[] = [];

  constructor(url: string, fleet: Fleet) {
    this.#pool = new Pool(url, { connections: fleet.hosts });
    this.#fleet = fleet;
  }

  async #post<Reply>(path: string, token = '', request?: SyncRequest): Promise<Reply> {
    const { statusCode, body } = await this.#pool.request({
      method: 'POST',
      path: `/api/v1${path}`,
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: request && JSON.stringify(request),
    });
    if (statusCode >= 300) throw new Error(`${path}: ${statusCode} ${await body.text()}`);
    return body.json() as Promise<Reply>;
  }

  async register(): Promise<this> {
    const all = Array.from({ length: this.#fleet.hosts }, () => this.#post<Registration>('/hosts'));
    this.#tokens = (await Promise.all(all)).map(({ token }) => token);
    return this;
  }

  async #work(token: string, signal: AbortSignal): Promise<void> {
    let held: Lease[] = [];
    for (let cores = 1; cores > 0; ) {
      cores = signal.aborted ? 0 : 1;
      const reply = await this.#post<SyncReply>('/host/sync', token, {
        cores,
        benchmark: 1,
        holdsAtMost: this.#fleet.batch,
        holding: [],
        reports: held.map(({ attemptId, input }) => ({
          attemptId,
          outcome: 'result',
          computeMs: 0.1,
          output: input,
        })),
        wait: true,
      });
      this.finished += reply.acknowledged.length;
      held = reply.leases;
    }
  }

  /** Works until `signal` aborts, and then leaves as a host that is stopped does. */
  async work(signal: AbortSignal): Promise<void> {
    await Promise.all(this.#tokens.map((token) => this.#work(token, signal)));
  }

  close(): Promise<void> {
    return this.#pool.close();
  }
}
