// Runs one row in this browser, in the sandbox that volunteers use. This file is loaded on demand.

import { type BuiltTrial, type FileRef, isAsset, type TrialRun, toRequest } from '@tabgrid/core';
import { mapStack } from '@tabgrid/core/stack';
import { Attempt, type Ports } from '../../../host/running/attempt/driver.ts';
import { measureSpeed } from '../../../host/running/measure-speed.ts';
import { CRASHED } from '../../../host/running/suspects.ts';
import { WorkerPool } from '../../../host/running/worker-pool.ts';
import { api } from '../../api/client.ts';
import { type Draft, settingsFor, workOf } from '../draft.ts';

type Report = TrialRun['report'];

export interface Tried {
  index: number;
  input: string;
  report: Report;
  /** For one unit of cost, on a core of speed 1. Absent when the task failed. */
  unitMs?: number;
  /** This browser's. */
  speed?: number;
}

export interface Watcher {
  signal: AbortSignal;
  onProgress(progress: number | undefined): void;
}

/** No server leased these attempts. */
const NIL_UUID = '00000000-0000-0000-0000-000000000000';
/** A run this short is mostly warming up, which a host does once, and so is timed again. */
const SHORT_MS = 1_000;

/** The last trial's. Python's interpreter is megabytes, and stays the same from one to the next. */
let built = new Map<string, Blob>();

async function build(
  draft: Draft,
  project: string,
  index: number,
  signal: AbortSignal,
): Promise<{ trial: BuiltTrial; blobs: Map<string, Blob | undefined> }> {
  const bag = { ...toRequest(settingsFor('trial', draft)), ...(await workOf(draft)) };
  const body = { bag, index, have: [...built.keys()] };
  const parts = await (await api.buildTrial({ slug: project, body }, { signal })).formData();
  const trial: BuiltTrial = JSON.parse(parts.get('trial') as string);
  const made = [trial.bag.app, ...trial.bag.files.filter(({ name }) => isAsset(name))];
  built = new Map(made.map(({ hash }) => [hash, (parts.get(hash) ?? built.get(hash)) as Blob]));
  const own = (refs: FileRef[] = [], files: File[]): [string, File | undefined][] =>
    refs.map(({ hash }, at) => [hash, files[at]]);
  const data = [...own(bag.files, draft.files), ...own(bag.columnFiles, draft.columnFiles)];
  return { trial, blobs: new Map([...built, ...data]) };
}

export async function runTrial(
  draft: Draft,
  project: string,
  index: number,
  { signal, onProgress }: Watcher,
): Promise<Tried> {
  const { trial, blobs } = await build(draft, project, index, signal);
  const { bag, input, cost, sourceMap } = trial;
  const lease = { attemptId: NIL_UUID, bagId: bag.id, index, input };
  let attempt: Attempt | undefined;
  const pool = new WorkerPool(() => attempt?.fail({ message: CRASHED }));
  const ports: Ports = { pool, file: async (hash) => blobs.get(hash) as Blob };
  const run = (): Promise<Report> =>
    new Promise((resolve, reject) => {
      signal.throwIfAborted();
      signal.addEventListener('abort', () => reject(signal.reason));
      attempt = new Attempt({ lease, bag }, ports, (news) => {
        if (news.type === 'advanced') onProgress(attempt?.standing.progress);
        if (news.type !== 'ended') return;
        if (news.report.outcome === 'released') reject(news.trouble);
        else resolve(news.report);
      });
      attempt.start();
    });

  try {
    const speed = await measureSpeed(pool, signal);
    const report = await run();
    if (report.outcome === 'error') {
      const { stack } = report.error;
      if (stack && sourceMap) report.error.stack = mapStack(stack, sourceMap);
      return { index, input, report };
    }
    const again = report.computeMs < SHORT_MS ? await run() : report;
    if (again.outcome === 'result') report.computeMs = Math.min(report.computeMs, again.computeMs);
    return { index, input, report, speed, unitMs: (report.computeMs * speed) / cost };
  } finally {
    attempt?.halt();
    pool.close();
  }
}
