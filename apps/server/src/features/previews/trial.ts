// Tasks for the scientist's own browser, built as a submission would build them.
import { createHash } from 'node:crypto';
import {
  assetName,
  type BagBrief,
  type BuiltTrial,
  type FileRef,
  Refusal,
  readValue,
  type TrialRequest,
  type TrialTask,
} from '@tabgrid/core';
import type { BuiltApp } from '@tabgrid/runtimes';
import type { Backend } from '../../store/backend.ts';
import { withSource } from '../bags/load-tasks.ts';
import { trialSources } from '../bags/seed.ts';
import { buildApp } from '../bags/store-app.ts';
import { dataOf } from '../bags/submit.ts';
import { reduceRequest } from '../workflows/reducer.ts';
import { reduceAfter, trialRows } from './trial-rows.ts';

/** The part `trial` is JSON. The others are the built files, by hash: the caller has the data files. */
export async function buildTrial(
  backend: Backend,
  { bag, index, reduce, have }: TrialRequest,
): Promise<FormData> {
  if (reduce && !bag.reduce) throw new Refusal('There is no reduce to try.');
  const { shared, taskFiles } = await dataOf(backend, bag);
  const built = await buildApp(backend, bag);
  const needed = await withSource(backend, bag.inputs, (source) =>
    trialRows(backend, source, reduce ? undefined : index),
  );

  const parts = new FormData();
  const attach = (bytes: Uint8Array): string => {
    const hash = createHash('sha256').update(bytes).digest('hex');
    if (!have.includes(hash)) parts.set(hash, new Blob([bytes as Uint8Array<ArrayBuffer>]));
    return hash;
  };
  const sources = trialSources(bag, backend.now());
  const refsOf = (files: readonly FileRef[]): FileRef[] =>
    files.map(({ name, hash }) => ({ name, hash }));
  async function briefOf({ code, assets = [] }: BuiltApp): Promise<BagBrief> {
    const files = refsOf(shared);
    for (const { name, read } of assets)
      files.push({ name: assetName(name), hash: attach(await read()) });
    return {
      id: 0,
      name: bag.name ?? bag.app.name,
      app: { runtime: 'js', hash: attach(Buffer.from(code)) },
      files,
      webgpu: bag.requires.webgpu,
      ...sources,
      timeoutMs: bag.timeoutSeconds * 1000,
      mostComputeMs: bag.maxSeconds && bag.maxSeconds * 1000,
      limits: backend.limits,
    };
  }

  const brief = await briefOf(built);
  const tasks = needed.rows.map(({ json: input, files, ...row }): TrialTask => {
    built.checkInput?.(readValue(input), row.index);
    const own = refsOf(files ?? taskFiles.of(readValue(input), row.index) ?? []);
    return {
      ...row,
      input,
      bag: { ...brief, files: [...brief.files, ...own] },
      sourceMap: built.sourceMap,
    };
  });
  if (reduce && bag.reduce) {
    const app = await buildApp(backend, reduceRequest(bag, bag.reduce));
    tasks.push({ ...reduceAfter(needed), bag: await briefOf(app), sourceMap: app.sourceMap });
  }
  const trial: BuiltTrial = { ...(tasks.pop() as TrialTask), before: tasks };
  parts.set('trial', JSON.stringify(trial));
  return parts;
}
