import type { Holding, Report } from '@tabgrid/core';
import type { FileCache } from '../storage/file-cache.ts';
import type { TaskView } from '../view.ts';
import { type Assignment, Attempt, type SavedRun } from './attempt.ts';
import { WorkerPool } from './worker-pool.ts';

export interface RunnerOptions {
  files: FileCache;
  onCheckpoint(attemptId: string, saved: SavedRun | undefined): void;
  onEnd(report: Report, trouble?: unknown): void;
}

/** The attempts that are on a core. */
export class Runner {
  readonly pool = new WorkerPool();
  readonly #attempts = new Map<string, Attempt>();
  readonly #options: RunnerOptions;

  constructor(options: RunnerOptions) {
    this.#options = options;
  }

  get tasks(): TaskView[] {
    return [...this.#attempts].map(([attemptId, { assignment, standing, resumed }]) => ({
      attemptId,
      bagName: assignment.bag.name,
      index: assignment.lease.index,
      progress: standing.progress,
      resumed,
    }));
  }

  holding(attemptId: string): Holding {
    return { attemptId, running: this.#attempts.get(attemptId)?.standing };
  }

  run(assignment: Assignment, saved: SavedRun | undefined): void {
    const { attemptId } = assignment.lease;
    const { files, onCheckpoint, onEnd } = this.#options;
    const attempt = new Attempt(assignment, {
      pool: this.pool,
      file: (hash) => files.get(hash),
      onCheckpoint: (run) => onCheckpoint(attemptId, run),
      onEnd: (report, trouble) => {
        this.#attempts.delete(attemptId);
        onEnd(report, trouble);
      },
    });
    this.#attempts.set(attemptId, attempt);
    attempt.start(saved);
  }

  halt(attemptId: string): void {
    this.#attempts.get(attemptId)?.halt();
    this.#attempts.delete(attemptId);
  }

  haltAll(): void {
    for (const attemptId of this.#attempts.keys()) this.halt(attemptId);
    this.#options.files.abortDownloads();
    this.pool.close();
  }
}
