import { expect } from '@playwright/test';
import type {
  BagAction,
  BagStatus,
  HostStatus,
  NewBagRequest,
  StoredFile,
  TaskStory,
} from '../../packages/core/src/index.ts';

type Settings = Omit<Partial<NewBagRequest>, 'app' | 'files'> & {
  appName?: string;
  /** Data files, by name. */
  files?: Record<string, string | Uint8Array>;
};

/** The scientist's side of the HTTP API. */
export class Api {
  url = '';
  readonly token: string;

  constructor(token: string) {
    this.token = token;
  }

  /** `path` follows /api/v1. Any reply but a success throws. */
  async request(path: string, init: RequestInit = {}) {
    // No connection is kept, since tests restart the server.
    const headers = { authorization: `Bearer ${this.token}`, connection: 'close', ...init.headers };
    const response = await fetch(`${this.url}/api/v1${path}`, { ...init, headers });
    if (!response.ok) throw new Error(`${path}: ${response.status} ${await response.text()}`);
    return response;
  }

  async get<Reply>(path: string): Promise<Reply> {
    return (await this.request(path)).json();
  }

  async send<Reply>(
    method: string,
    path: string,
    json: object,
    token = this.token,
  ): Promise<Reply> {
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
    return (await this.request(path, { method, headers, body: JSON.stringify(json) })).json();
  }

  async upload(name: string, body: string | Uint8Array) {
    const headers = { 'content-type': 'application/octet-stream' };
    const response = await this.request('/files', { method: 'POST', headers, body });
    return { name, hash: ((await response.json()) as StoredFile).hash };
  }

  /** Submits an app's source with one task a row, and returns the bag's id. */
  async submit(source: string | Uint8Array, rows: unknown[], settings: Settings = {}) {
    const { appName = 'app.js', files = {}, ...rest } = settings;
    const bag: NewBagRequest = {
      app: await this.upload(appName, source),
      files: await Promise.all(Object.entries(files).map((file) => this.upload(...file))),
      inputs: { rows },
      verify: 'none',
      ...rest,
    };
    const headers = { 'content-type': 'application/json' };
    const body = JSON.stringify(bag);
    const response = await this.request('/bags', { method: 'POST', headers, body });
    return ((await response.json()) as BagStatus).id;
  }

  async act(bagId: number, action: BagAction): Promise<BagStatus> {
    return (await this.request(`/bags/${bagId}/${action}`, { method: 'POST' })).json();
  }

  bags() {
    return this.get<BagStatus[]>('/bags');
  }

  status(bagId: number) {
    return this.get<BagStatus>(`/bags/${bagId}`);
  }

  story(bagId: number, index: number) {
    return this.get<TaskStory>(`/bags/${bagId}/tasks/${index}`);
  }

  hosts() {
    return this.get<HostStatus[]>('/hosts');
  }

  /** The finished tasks so far: `{index, input, output}` or `{index, input, error}`. */
  async results(bagId: number) {
    const text = await (await this.request(`/bags/${bagId}/results?format=jsonl`)).text();
    return text
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  }

  /** Waits until the bag is done, and returns its results. */
  async finished(bagId: number, timeoutMs = 90_000) {
    await expect
      .poll(() => this.status(bagId), { timeout: timeoutMs, intervals: [100, 250] })
      .toMatchObject({ state: 'done' });
    return this.results(bagId);
  }
}
