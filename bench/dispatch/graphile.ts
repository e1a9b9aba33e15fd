import { once } from 'node:events';
import { Logger, makeWorkerUtils, run } from 'graphile-worker';
import type { Contender, Queue } from './contender.ts';

/** As the page on performance in graphile-worker's manual has them. */
const POOL = { concurrentJobs: 24, maxPoolSize: 25 };
const BATCHING = { localQueue: { size: 500 }, completeJobBatchDelay: 0, failJobBatchDelay: 0 };

const logger = new Logger(() => () => {});

function contender(connectionString: string, settings: object): Contender {
  let finished = 0;
  return {
    finished: () => finished,
    async work(signal) {
      const runner = await run({
        logger,
        noHandleSignals: true,
        parsedCronItems: [],
        taskList: { task: () => void finished++ },
        preset: { worker: { connectionString, ...POOL, ...settings } },
      });
      await once(signal, 'abort');
      await runner.stop();
    },
  };
}

export async function graphileQueue(connectionString: string, tasks: number): Promise<Queue> {
  const utils = await makeWorkerUtils({ connectionString, logger });
  await utils.migrate();
  await utils.withPgClient((client) =>
    client.query(
      `select count(*) from graphile_worker.add_jobs(array(
        select ('task', json_build_object('n', n), null, null, null, null, null, null)::graphile_worker.job_spec
        from generate_series(1, $1) as n))`,
      [tasks],
    ),
  );
  await utils.release();
  return {
    contenders: {
      'graphile-worker, tuned': contender(connectionString, BATCHING),
      'graphile-worker, unbatched': contender(connectionString, {}),
    },
    close: async () => {},
  };
}
