import { Pool } from 'undici';
import type { Registration, SyncReply, SyncRequest } from '../../packages/core/src/index.ts';

/** The hosts' side of the HTTP API, for many hosts at once and at little cost. */
export class Wire {
  readonly #pool: Pool;

  constructor(url: string, connections?: number) {
    this.#pool = new Pool(url, { connections });
  }

  async #send(method: 'POST' | 'PUT', path: string, token: string, sent?: string | Uint8Array) {
    const type = typeof sent === 'string' ? 'application/json' : 'application/octet-stream';
    const { statusCode, body } = await this.#pool.request({
      method,
      path: `/api/v1${path}`,
      headers: { authorization: `Bearer ${token}`, 'content-type': type },
      body: sent,
    });
    const text = await body.text();
    if (statusCode >= 300) throw new Error(`${path}: ${statusCode} ${text}`);
    return text;
  }

  /** Returns the new host's token. */
  async register(): Promise<string> {
    return (JSON.parse(await this.#send('POST', '/hosts', '')) as Registration).token;
  }

  async sync(token: string, request: Partial<SyncRequest>): Promise<SyncReply> {
    const whole = { cores: 1, benchmark: 1, holding: [], reports: [], wait: true, ...request };
    return JSON.parse(await this.#send('POST', '/host/sync', token, JSON.stringify(whole)));
  }

  async checkpoint(
    token: string,
    attemptId: string,
    step: number,
    bytes: Uint8Array,
  ): Promise<void> {
    await this.#send('PUT', `/host/attempts/${attemptId}/checkpoint?step=${step}`, token, bytes);
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}
