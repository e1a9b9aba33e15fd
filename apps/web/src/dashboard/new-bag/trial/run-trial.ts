import { parentsTextOf } from '@tabgrid/core';
import { serverOfTrial } from '../../../host/running/attempt/serverless.ts';
// Runs one task, after its parents, in this browser, in the sandbox that volunteers use. This file is loaded on demand.

import {
  type BuiltTrial,
  type FileRef,
  isAsset,
  type TrialRun,
  type TrialTask,
  toRequest,
} from '@tabgrid/core';
import { mapStack } from '@tabgrid/core/stack';
import { Attempt, type Ports } from '../../../host/running/attempt/driver.ts';
import { measureSpeed } from '../../../host/running/measure-speed.ts';
import { CRASHED } from '../../../host/running/suspects.ts';
import { WorkerPool } from '../../../host/running/worker-pool.ts';
import { api } from '../../api/client.ts';
import { type Chosen, contentOf } from '../chosen.ts';
import { type Draft, settingsFor, workOf } from '../draft.ts';

type Report = TrialRun['report'];

export interface Tried {
  /** Such as "Row 3". If an earlier task failed, it is that one. */
  subject: string;
  /** How many tasks ran before it, to give it its parents. */
  before: number;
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
  which: number | 'reduce',
  signal: AbortSignal,
): Promise<{ trial: BuiltTrial; file: Ports['file'] }> {
  const bag = { ...toRequest(settingsFor('trial', draft)), ...(await workOf(draft)) };
  const task = which === 'reduce' ? { reduce: true } : { index: which };
  const body = { bag, ...task, have: [...built.keys()] };
  const parts = await (await api.buildTrial({ slug: project, body }, { signal })).formData();
  const trial: BuiltTrial = JSON.parse(parts.get('trial') as string);
  const made = [trial, ...trial.before].flatMap(({ bag: { app, files } }) => [
    app,
    ...files.filter(({ name }) => isAsset(name)),
  ]);
  built = new Map(made.map(({ hash }) => [hash, (parts.get(hash) ?? built.get(hash)) as Blob]));
  const own = (refs: FileRef[] = [], files: Chosen[]): [string, Chosen | undefined][] =>
    refs.map(({ hash }, at) => [hash, files[at]]);
  const data = new Map([
    ...own(bag.files, draft.files),
    ...own(bag.columnFiles, draft.columnFiles),
  ]);
  const code = built;
  // The rows that a clone keeps have their files in the original.
  const ofOriginal = (hash: string): Chosen => ({
    name: '',
    size: 0,
    hash,
    bagId: draft.like?.bagId ?? 0,
  });
  return {
    trial,
    file: async (hash) => code.get(hash) ?? contentOf(data.get(hash) ?? ofOriginal(hash)),
  };
}

export async function runTrial(
  draft: Draft,
  project: string,
  which: number | 'reduce',
  { signal, onProgress }: Watcher,
): Promise<Tried> {
  const { trial, file } = await build(draft, project, which, signal);
  const ended = new Map<number, TrialTask & { output: string }>();
  let attempt: Attempt | undefined;
  const pool = new WorkerPool(() => attempt?.fail({ message: CRASHED }));
  const run = ({ bag, index, input, parents }: TrialTask): Promise<Report> =>
    new Promise((resolve, reject) => {
      signal.throwIfAborted();
      signal.addEventListener('abort', () => reject(signal.reason));
      const lease = {
        attemptId: NIL_UUID,
        bagId: bag.id,
        index,
        input,
        hasParents: parents.length > 0,
      };
      const server = serverOfTrial(parentsTextOf(parents.flatMap((each) => ended.get(each) ?? [])));
      attempt = new Attempt({ lease, bag }, { pool, file, server }, (news) => {
        if (news.type === 'advanced') onProgress(attempt?.standing.progress);
        if (news.type !== 'ended') return;
        if (news.report.outcome === 'released') reject(news.trouble);
        else resolve(news.report);
      });
      attempt.start();
    });
  function told(task: TrialTask, report: Report): Tried {
    if (report.outcome === 'error' && report.error.stack && task.sourceMap)
      report.error.stack = mapStack(report.error.stack, task.sourceMap);
    const subject = task === trial && which === 'reduce' ? 'The reduce' : `Row ${task.index}`;
    return { subject, before: task === trial ? trial.before.length : 0, input: task.input, report };
  }

  try {
    const speed = await measureSpeed(pool, signal);
    for (const task of trial.before) {
      const report = await run(task);
      if (report.outcome === 'error') return told(task, report);
      ended.set(task.index, { ...task, output: report.output });
    }
    const report = await run(trial);
    if (report.outcome === 'error' || which === 'reduce') return told(trial, report);
    const again = report.computeMs < SHORT_MS ? await run(trial) : report;
    if (again.outcome === 'result') report.computeMs = Math.min(report.computeMs, again.computeMs);
    return { ...told(trial, report), speed, unitMs: (report.computeMs * speed) / trial.cost };
  } finally {
    attempt?.halt();
    pool.close();
  }
}
