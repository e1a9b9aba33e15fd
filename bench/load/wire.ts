import { Client, type Dispatcher, Pool } from 'undici';
import type { Registration, SyncReply, SyncRequest } from '../../packages/core/src/index.ts';

/** Who makes a request. The address goes in X-Forwarded-For, as a proxy would send it. */
export interface Sender {
  token: string;
  address?: string;
}

export type Identity = Registration & Sender;

let registered = 0;

/** Each host claims a network of its own, since two votes from one network count as one. */
function nextAddress(): string {
  registered += 1;
  return `10.${(registered >> 8) & 255}.${registered & 255}.1`;
}

/** The hosts' side of the HTTP API, for many hosts at once and at little cost. */
export class Wire {
  readonly #dispatcher: Dispatcher;

  constructor(url: string, connections?: number) {
    this.#dispatcher = connections === 1 ? new Client(url) : new Pool(url, { connections });
  }

  /** Returns the reply's text. `dispatch` spares the stream that `request` makes for each reply. */
  send(
    method: Dispatcher.HttpMethod,
    path: string,
    { token, address }: Sender,
    body?: string | Uint8Array,
  ): Promise<string> {
    const type = typeof body === 'string' ? 'application/json' : 'application/octet-stream';
    const headers = {
      authorization: token ? `Bearer ${token}` : undefined,
      'content-type': body === undefined ? undefined : type,
      'x-forwarded-for': address,
    };
    return new Promise((resolve, reject) => {
      const chunks: Buffer[] = [];
      let status = 0;
      this.#dispatcher.dispatch(
        { method, path: `/api/v1${path}`, headers, body },
        {
          onConnect() {},
          onError: reject,
          onHeaders(code) {
            status = code;
            return true;
          },
          onData: (chunk) => chunks.push(chunk) > 0,
          onComplete() {
            const text = Buffer.concat(chunks).toString();
            if (status < 300) resolve(text);
            else reject(new Error(`${path}: ${status} ${text}`));
          },
        },
      );
    });
  }

  async register(): Promise<Identity> {
    const address = nextAddress();
    return { ...JSON.parse(await this.send('POST', '/hosts', { token: '', address })), address };
  }

  async sync(host: Sender, request: Partial<SyncRequest>): Promise<SyncReply> {
    const whole = { cores: 1, benchmark: 1, holding: [], reports: [], wait: true, ...request };
    return JSON.parse(await this.send('POST', '/host/sync', host, JSON.stringify(whole)));
  }

  checkpoint(host: Sender, attemptId: string, step: number, bytes: Uint8Array): Promise<string> {
    return this.send('PUT', `/host/attempts/${attemptId}/checkpoint?step=${step}`, host, bytes);
  }

  close(): Promise<void> {
    return this.#dispatcher.destroy();
  }
}
