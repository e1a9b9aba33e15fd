import type { BagBrief, Holding, Lease, Report, TaskError } from '@tabgrid/core';
import { AttemptLog } from './attempt-log.ts';
import type { SandboxWorker } from './sandbox.ts';
import { readError, readNotice, readOutput } from './untrusted.ts';
import type { WorkerPool } from './worker-pool.ts';

export interface Assignment {
  lease: Lease;
  bag: BagBrief;
}

export type Standing = NonNullable<Holding['running']>;

/** All that is needed to carry on with an attempt after a reload. */
export interface SavedRun extends Standing {
  bytes: Uint8Array;
  log: string;
}

export interface Surroundings {
  pool: WorkerPool;
  file(hash: string): Promise<Blob>;
  /** The app has made progress; `saved` is there when it has a state to keep. */
  onCheckpoint?(saved: SavedRun | undefined): void;
  /** Called once, unless the attempt is halted. `trouble` says why it was released. */
  onEnd(report: Report, trouble?: unknown): void;
}

/** One run of a task in a sandboxed worker. */
export class Attempt {
  readonly assignment: Assignment;
  readonly #around: Surroundings;
  readonly #log: AttemptLog;
  #worker?: SandboxWorker;
  #ended = false;
  #standing: Standing = { computeMs: 0, step: 0 };
  /** When the clock last started. It stands still during downloads. */
  #sinceMs?: number;
  #downloads = 0;
  resumed = false;

  constructor(assignment: Assignment, around: Surroundings) {
    this.assignment = assignment;
    this.#around = around;
    this.#log = new AttemptLog(assignment.bag.limits.logBytes);
  }

  get standing(): Standing {
    const ranMs = this.#sinceMs === undefined ? 0 : performance.now() - this.#sinceMs;
    return { ...this.#standing, computeMs: this.#standing.computeMs + ranMs };
  }

  start(saved?: SavedRun): void {
    if (saved) {
      this.resumed = true;
      this.#standing = { computeMs: saved.computeMs, step: saved.step, progress: saved.progress };
      this.#log.append(saved.log);
    }
    this.#run(saved?.bytes).catch((trouble) => this.#release(trouble));
  }

  halt(): void {
    this.#ended = true;
    this.#worker?.terminate();
  }

  /** Rejects only for the host's own troubles. What goes wrong in the worker is the app's. */
  async #run(checkpoint: Uint8Array | undefined): Promise<void> {
    const { bag, lease } = this.assignment;
    const { pool } = this.#around;
    const reused = pool.reuse(bag.id);
    const app = reused ? undefined : await this.#around.file(bag.app.hash);
    if (this.#ended) return;
    const worker = reused ?? (await pool.spawn());
    if (this.#ended) return worker.terminate();
    this.#worker = worker;
    worker.port.onmessage = ({ data }): void => this.#hear(data);
    try {
      if (app) await worker.api.load(app, bag.limits.logBytes);
      this.#sinceMs = performance.now();
      const job = { bag, index: lease.index, input: lease.input, checkpoint };
      const output = readOutput(await worker.api.run(job), bag.limits);
      if (this.#ended) return;
      worker.port.onmessage = null;
      this.#worker = undefined;
      pool.park(bag.id, worker);
      this.#end({ ...this.#ran(), outcome: 'result', output });
    } catch (thrown) {
      this.#fail({ message: readError(thrown).message });
    }
  }

  #hear(data: unknown): void {
    const notice = this.#ended ? undefined : readNotice(data, this.assignment.bag.limits);
    if (notice?.type === 'log') this.#log.append(notice.text);
    if (notice?.type === 'failed') this.#fail(notice.error);
    if (notice?.type === 'file') this.#supply(notice.name).catch((why) => this.#release(why));
    if (notice?.type === 'checkpoint') {
      const { step, progress, bytes } = notice;
      this.#standing = { ...this.#standing, step, progress };
      this.#around.onCheckpoint?.(bytes && { ...this.standing, bytes, log: this.#log.text });
    }
  }

  async #supply(name: string): Promise<void> {
    const file = this.assignment.bag.files.find((each) => each.name === name);
    if (!file) return;
    this.#standing = this.standing;
    this.#sinceMs = undefined;
    this.#downloads++;
    const worker = this.#worker;
    const blob = await this.#around.file(file.hash);
    if (--this.#downloads === 0) this.#sinceMs = performance.now();
    await worker?.api.supply(name, blob);
  }

  #ran(): { attemptId: string; computeMs: number; log?: string } {
    const { attemptId } = this.assignment.lease;
    return { attemptId, computeMs: this.standing.computeMs, log: this.#log.text || undefined };
  }

  #fail(error: TaskError): void {
    this.#end({ ...this.#ran(), outcome: 'error', error });
  }

  #release(trouble: unknown): void {
    this.#end({ attemptId: this.assignment.lease.attemptId, outcome: 'released' }, trouble);
  }

  #end(report: Report, trouble?: unknown): void {
    if (this.#ended) return;
    this.halt();
    this.#around.onEnd(report, trouble);
  }
}
