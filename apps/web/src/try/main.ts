// The page behind `tabgrid try`: one task in the volunteers' sandbox, with no server and no storage.
import type { Trial, TrialPage, TrialRun, TrialStart } from '@tabgrid/core';
import { Attempt, type Ports } from '../host/running/attempt/driver.ts';
import { serverOfTrial } from '../host/running/attempt/serverless.ts';
import type { Contents } from '../host/running/result-files.ts';
import type { SavedRun } from '../host/running/saved-run.ts';
import { CRASHED } from '../host/running/suspects.ts';
import { WorkerPool } from '../host/running/worker-pool.ts';
import { checkedBody } from '../host/storage/download.ts';

/** No server leased these attempts. */
const NIL_UUID = '00000000-0000-0000-0000-000000000000';

let attempt: Attempt;
const pool = new WorkerPool(() => attempt.fail({ message: CRASHED }));
const ports: Ports = {
  pool,
  file: async (hash) => checkedBody(await fetch(`/files/${hash}`), hash),
};
/** The last run's result files. */
let contents: Contents | undefined;
/** Two saves. The earlier is at most half way, which leaves a resumed run work to get wrong. */
let kept: SavedRun[] = [];

function keep(saved: SavedRun | undefined): void {
  const latest = kept.at(-1);
  if (!saved || (latest && saved.step < 2 * latest.step)) return;
  kept = latest ? [latest, saved] : [saved];
}

function run({ bag, index, input, parentsText }: Trial, start: TrialStart): Promise<TrialRun> {
  const eagerSaves = start === 'used';
  if (eagerSaves) kept = [];
  else pool.close();
  const saved = start === 'resumed' ? kept[0] : undefined;
  const lease = {
    attemptId: NIL_UUID,
    bagId: bag.id,
    index,
    input,
    hasParents: parentsText !== undefined,
  };
  return new Promise((resolve, reject) => {
    attempt = new Attempt(
      { lease, bag },
      { ...ports, server: serverOfTrial(parentsText) },
      (news) => {
        if (news.type === 'advanced' && eagerSaves) keep(news.saved);
        if (news.type !== 'ended') return;
        contents = news.contents;
        if (news.report.outcome === 'released') reject(news.trouble);
        else resolve({ report: news.report, resumedAt: saved?.step });
      },
    );
    attempt.start({ saved, eagerSaves });
  });
}

async function read(hash: string, start: number, end: number): Promise<Uint8Array> {
  const file = contents?.get(hash) as Blob;
  return new Uint8Array(await file.slice(start, end).arrayBuffer());
}

Object.assign(window, { tabgridTry: { run, read } satisfies TrialPage });
