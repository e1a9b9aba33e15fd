import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { RowMode } from '@electric-sql/pglite';
import { type Remote, wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { distDir } from '../paths.ts';
import type { Answer, Farewell, PgliteCalls } from './pglite-worker.ts';

/** One life of PGlite. Its queries block the thread that runs them, so it gets one of its own. */
export class PgliteThread {
  /** Why it ended, once it has. */
  fault: Error | undefined;
  readonly #worker = new Worker(join(distDir, 'pglite-worker.js'));
  readonly #calls: Remote<PgliteCalls> = wrap(nodeEndpoint(this.#worker));
  #abandonCall: ((fault: Error) => void) | undefined;

  constructor() {
    this.#worker.on('message', ({ stoppedBecause }: Partial<Farewell>) => {
      if (stoppedBecause !== undefined) this.#died(stoppedBecause);
    });
    this.#worker.on('error', (error) => this.#died(error.message));
    this.#worker.on('exit', () => this.#died('its thread ended'));
  }

  open(folder: string): Promise<void> {
    return this.#call(() => this.#calls.open(folder));
  }

  async query(text: string, params: unknown[], rowMode?: RowMode): Promise<{ rows: unknown[] }> {
    const answer = await this.#call<Answer>(() => this.#calls.query(text, params, rowMode));
    if ('rows' in answer) return answer;
    throw Object.assign(new Error(answer.message), { code: answer.code });
  }

  /** A clean shutdown only spares the next start a recovery, so failing at it is no error. */
  async close(): Promise<void> {
    await this.#call(() => this.#calls.close()).catch(() => {});
    await this.#worker.terminate();
  }

  /** Calls come one at a time. Comlink would wait for ever on a thread that has died. */
  #call<T>(call: () => Promise<T>): Promise<T> {
    if (this.fault) return Promise.reject(this.fault);
    return new Promise((resolve, reject) => {
      this.#abandonCall = reject;
      call().then(resolve, (error) => this.#died(error.message));
    });
  }

  #died(reason: string): void {
    const stopped = new Error(`The embedded database stopped: ${reason}`);
    this.fault ??= Object.assign(stopped, { code: 'DATABASE_STOPPED' });
    this.#abandonCall?.(this.fault);
  }
}
