import type { WorkerPool } from './worker-pool.ts';

/** One core's speed. Rejects on `signal`, since a worker that has been ended never answers. */
export function measureSpeed(pool: WorkerPool, signal: AbortSignal): Promise<number> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener('abort', () => reject(signal.reason));
    pool
      .spawn()
      .then((worker) => worker.api.benchmark().finally(worker.terminate))
      .then(resolve, reject);
  });
}
