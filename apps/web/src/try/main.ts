// The page behind `tabgrid try`: one task in the volunteers' sandbox, with no server and no storage.
import type { BagBrief, Report } from '@tabgrid/core';
import { Attempt } from '../host/running/attempt.ts';
import { CRASHED } from '../host/running/suspects.ts';
import { WorkerPool } from '../host/running/worker-pool.ts';
import { checkedBody } from '../host/storage/download.ts';

declare global {
  interface Window {
    /** `input` is JSON text. Rejects when the sandbox or a file cannot be loaded. */
    tabgridTry(bag: BagBrief, index: number, input: string): Promise<Report>;
  }
}

/** No server leased this attempt. */
const NIL_UUID = '00000000-0000-0000-0000-000000000000';

window.tabgridTry = (bag, index, input): Promise<Report> => {
  let attempt: Attempt;
  const pool = new WorkerPool(() => attempt.fail({ message: CRASHED }));
  const lease = { attemptId: NIL_UUID, bagId: bag.id, index, input };
  return new Promise<Report>((resolve, reject) => {
    attempt = new Attempt(
      { lease, bag },
      {
        pool,
        file: async (hash) => checkedBody(await fetch(`/files/${hash}`), hash),
        onEnd: (report, trouble) =>
          report.outcome === 'released' ? reject(trouble) : resolve(report),
      },
    );
    attempt.start();
  }).finally(() => pool.close());
};
