import {
  type BagStatus,
  defaultLimits,
  defaultRules,
  type NewBagRequest,
  REFEREE_COOKIE,
  type TaskStory,
} from '@tabgrid/core';
import { Dispatcher } from '../dispatch/dispatcher.ts';
import { expireLeases } from '../dispatch/expiry.ts';
import { lazyLibrary } from '../features/accounts/lazy-library.ts';
import { Passes } from '../features/auth/passes.ts';
import { newRecentHosts } from '../features/hosts/identity.ts';
import type { Lender } from '../features/peers/lender.ts';
import { Peers } from '../features/peers/peers.ts';
import { createApp } from '../main/app.ts';
import type { Db } from '../platform/database/database.ts';
import type { Storage } from '../platform/files/storage.ts';
import { createLog } from '../platform/monitoring/log.ts';
import { Metrics } from '../platform/monitoring/metrics.ts';
import { type Backend, newMemoryParts } from '../store/backend.ts';
import { FileStore } from '../store/files/file-store.ts';
import { ScriptedHost } from './scripted-host.ts';

export const TOKEN = 'the-administrators-token';
export const APP = 'export default (input) => input.n * 2;';

interface Call {
  method?: string;
  json?: unknown;
  body?: RequestInit['body'];
  token?: string | null;
  signal?: AbortSignal;
  headers?: Record<string, string>;
}

export const numbered = (count: number) => Array.from({ length: count }, (_, n) => ({ n }));

/** The real routes over a real database, with a clock that moves only when told. */
export class World {
  backend!: Backend;
  app!: ReturnType<typeof createApp>;
  lender!: Lender;
  dataDir = '';
  now = 0;

  reset(db: Db, dataDir: string, storage?: Storage) {
    this.dataDir = dataDir;
    this.now = Date.UTC(2030, 0, 1);
    this.backend = {
      db,
      files: new FileStore(dataDir, { db, now: () => this.now }, storage),
      ...newMemoryParts(),
      packageSources: {},
      recentHosts: newRecentHosts(),
      limits: { ...defaultLimits },
      // Scripted strangers settle tasks among themselves, until a test asks for the referee.
      rules: { ...defaultRules, ties: false, sampleShare: 0 },
      log: createLog(),
      metrics: new Metrics(),
      now: () => this.now,
    };
    const { backend } = this;
    const dispatcher = new Dispatcher(backend);
    const peering = new Peers(backend, dispatcher);
    this.lender = peering.lender;
    this.app = createApp({
      backend,
      passes: new Passes(backend, TOKEN),
      library: lazyLibrary(backend, TOKEN),
      dispatcher,
      peering,
      proxies: 1,
    });
  }

  async pass(ms: number) {
    this.now += ms;
    await expireLeases(this.backend);
  }

  async request(path: string, { json, token = TOKEN, headers, ...init }: Call = {}) {
    const body = json === undefined ? init.body : JSON.stringify(json);
    return this.app.request(`/api/v1${path}`, {
      method: init.method ?? (body === undefined ? 'GET' : 'POST'),
      body,
      duplex: 'half',
      signal: init.signal,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(json !== undefined && { 'content-type': 'application/json' }),
        ...headers,
      },
    } as RequestInit);
  }

  /** Any reply but a success throws its status and message. */
  // biome-ignore lint/suspicious/noExplicitAny: tests read whatever the route returns.
  async call<Reply = any>(path: string, call?: Call): Promise<Reply> {
    const response = await this.request(path, call);
    const text = await response.text();
    if (!response.ok) throw new Error(`${response.status} ${JSON.parse(text).error.message}`);
    return text && JSON.parse(text);
  }

  /** The header that makes a request the scientist's browser's. */
  async signIn() {
    const response = await this.request('/session', { json: { token: TOKEN }, token: null });
    return { cookie: response.headers.get('set-cookie')?.split(';')[0] ?? '' };
  }

  async upload(name: string, body: string) {
    return { name, hash: (await this.call('/files', { body })).hash as string };
  }

  async submit(rows: unknown[], settings: Partial<NewBagRequest> = {}) {
    const json = {
      app: await this.upload('app.js', APP),
      inputs: { rows },
      verify: 'none',
      ...settings,
    };
    return (await this.call<BagStatus>('/bags', { json })).id;
  }

  act(bagId: number, action: string) {
    return this.call<BagStatus>(`/bags/${bagId}/${action}`, { method: 'POST' });
  }

  status(bagId: number) {
    return this.call<BagStatus>(`/bags/${bagId}`);
  }

  story(bagId: number, index: number) {
    return this.call<TaskStory>(`/bags/${bagId}/tasks/${index}`);
  }

  async results(bagId: number, query = '') {
    const text = await (await this.request(`/bags/${bagId}/results?${query}`)).text();
    return text
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  }

  /** Gives the server a referee, and returns that as a host which syncs when it is told to. */
  async referee() {
    this.backend.rules.ties = true;
    this.backend.rules.referee = { webgpu: false, memoryMib: 1024 };
    return this.host({ headers: { cookie: `${REFEREE_COOKIE}=${this.backend.referee.key}` } });
  }

  async host(
    traits: Partial<Pick<ScriptedHost, 'cores' | 'benchmark' | 'abilities' | 'headers'>> = {},
  ) {
    const registration = await this.call('/hosts', {
      method: 'POST',
      token: null,
      headers: traits.headers,
    });
    return Object.assign(new ScriptedHost(this, registration), traits);
  }
}
