import PgBoss from 'pg-boss';
import type { Queue } from './contender.ts';

const INSERT_BATCH = 20_000;
/** Its manual's advice for throughput: fetch and complete in large batches, with no polling delay. */
const FETCH_BATCH = 5_000;
const FETCHERS = 2;

export async function pgBossQueue(connectionString: string): Promise<Queue> {
  const boss = await new PgBoss({ connectionString, supervise: false, schedule: false }).start();
  await boss.createQueue('task');
  async function add(tasks: number): Promise<void> {
    for (let first = 0; first < tasks; first += INSERT_BATCH) {
      const length = Math.min(INSERT_BATCH, tasks - first);
      await boss.insert(
        Array.from({ length }, (_, n) => ({ name: 'task', data: { n: first + n } })),
      );
    }
  }
  let finished = 0;
  async function fetcher(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      const jobs = await boss.fetch('task', { batchSize: FETCH_BATCH, priority: false });
      const ids = jobs.map(({ id }) => id);
      if (ids.length > 0) await boss.complete('task', ids);
      finished += ids.length;
    }
  }
  async function work(signal: AbortSignal): Promise<void> {
    await Promise.all(Array.from({ length: FETCHERS }, () => fetcher(signal)));
  }
  return {
    contenders: { 'pg-boss': { finished: () => finished, work } },
    add,
    close: () => boss.stop({ graceful: false }),
  };
}
