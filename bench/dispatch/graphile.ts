import { once } from 'node:events';
import { Logger, makeWorkerUtils, run } from 'graphile-worker';
import type { Contender, Queue } from './contender.ts';

/** As the page on performance in graphile-worker's manual has them. */
const TUNED = {
  concurrentJobs: 24,
  localQueue: { size: 500 },
  completeJobBatchDelay: 0,
  failJobBatchDelay: 0,
};
/** Without batching, workers contend for the head of the queue, so fewer of them can be faster. */
const UNBATCHED_WORKERS = [2, 4, 8, 16, 24, 32];

const logger = new Logger(() => () => {});

function contender(connectionString: string, settings: { concurrentJobs: number }): Contender {
  let finished = 0;
  return {
    finished: () => finished,
    async work(signal) {
      const runner = await run({
        logger,
        noHandleSignals: true,
        parsedCronItems: [],
        taskList: { task: () => void finished++ },
        preset: {
          worker: { connectionString, maxPoolSize: settings.concurrentJobs + 1, ...settings },
        },
      });
      await once(signal, 'abort');
      await runner.stop();
    },
  };
}

export async function graphileQueue(connectionString: string): Promise<Queue> {
  const utils = await makeWorkerUtils({ connectionString, logger });
  await utils.migrate();
  return {
    contenders: {
      'graphile-worker, tuned': contender(connectionString, TUNED),
      ...Object.fromEntries(
        UNBATCHED_WORKERS.map((concurrentJobs) => [
          `graphile-worker, unbatched, ${concurrentJobs} at once`,
          contender(connectionString, { concurrentJobs }),
        ]),
      ),
    },
    async add(tasks) {
      await utils.withPgClient((client) =>
        client.query(
          `select count(*) from graphile_worker.add_jobs(array(
            select ('task', json_build_object('n', n), null, null, null, null, null, null)::graphile_worker.job_spec
            from generate_series(1, $1) as n))`,
          [tasks],
        ),
      );
    },
    close: async () => utils.release(),
  };
}
