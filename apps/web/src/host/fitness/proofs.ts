// A host proves JavaScript and WASI before it takes any work. For Python and R, see watched-api.ts.
import { type KnownTask, RUNTIMES, type RuntimeId } from '@tabgrid/core';
import pTimeout from 'p-timeout';
import type { WorkerPool } from '../running/worker-pool.ts';
import { faults } from './faults.ts';
import { runKnownTask } from './known-task.ts';

declare const KNOWN_TASKS_URL: string;

/** Longer than the sandbox has for loading, so that its own message is the one that is shown. */
const PATIENCE_MS = 30_000;
const PROVED_FIRST: RuntimeId[] = ['javascript', 'wasi'];

export class Proofs {
  readonly #pool: WorkerPool;
  readonly #proved = new Set<RuntimeId>();
  #underWay?: Promise<void>;
  #tried = false;
  /** Why the last try came to no verdict. The next sync tries again. */
  #obstacle?: string;

  constructor(pool: WorkerPool) {
    this.#pool = pool;
  }

  /** In words for the volunteer. */
  get problem(): string | undefined {
    return faults.problem ?? this.#obstacle;
  }

  /** Whether it has shown that it can run nothing. */
  get hopeless(): boolean {
    return faults.has('javascript');
  }

  /**
   * For a sync of a host that has cores. One that holds attempts has a lease to renew, so it does
   * not wait for the proofs, and leaves the server with what it knew.
   */
  async cannotRun(holds: boolean): Promise<RuntimeId[] | undefined> {
    const due = PROVED_FIRST.filter((each) => !this.#proved.has(each) && !faults.has(each));
    if (due.length > 0) this.#underWay ??= this.#proveAll(due);
    if (!holds) await this.#underWay;
    if (!this.#tried) return undefined;
    // Every runtime's adapter is JavaScript.
    if (!this.#proved.has('javascript')) return [...RUNTIMES];
    const isUnproved = (each: RuntimeId): boolean =>
      PROVED_FIRST.includes(each) && !this.#proved.has(each);
    return RUNTIMES.filter((each) => isUnproved(each) || faults.has(each));
  }

  async #proveAll(due: RuntimeId[]): Promise<void> {
    const closed = this.#pool.closing;
    const over = new AbortController();
    const signal = AbortSignal.any([closed, over.signal]);
    try {
      const message = 'This browser did not finish a tiny test task, so it is given no work yet.';
      await pTimeout(this.#run(due, signal), { milliseconds: PATIENCE_MS, message, signal });
      this.#obstacle = undefined;
    } catch (error) {
      this.#obstacle = closed.aborted ? undefined : (error as Error).message;
    }
    over.abort();
    this.#tried = true;
    this.#underWay = undefined;
  }

  async #run(due: RuntimeId[], signal: AbortSignal): Promise<void> {
    const tasks = fetch(KNOWN_TASKS_URL, { signal })
      .then((response): Promise<KnownTask[]> => response.json())
      .catch((cause) => {
        throw new Error('The test task that comes before any work could not be fetched.', {
          cause,
        });
      });
    await Promise.all([tasks, ...due.map((runtime) => this.#prove(runtime, tasks, signal))]);
  }

  async #prove(id: RuntimeId, tasks: Promise<KnownTask[]>, signal: AbortSignal): Promise<void> {
    const worker = await this.#pool.spawn();
    if (signal.aborted) return worker.terminate();
    signal.addEventListener('abort', worker.terminate);
    const task = (await tasks).find(({ runtime }) => runtime === id) as KnownTask;
    const why = await runKnownTask(worker, task);
    if (why === undefined) this.#proved.add(id);
    else for (const each of id === 'javascript' ? RUNTIMES : [id]) faults.add(each, why);
  }
}
