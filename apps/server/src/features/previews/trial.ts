// One task for the scientist's own browser, built as a submission would build it.
import { createHash } from 'node:crypto';
import { assetName, type BuiltTrial, readValue, type TrialRequest } from '@tabgrid/core';
import { inputAt } from '@tabgrid/ingest';
import type { Backend } from '../../store/backend.ts';
import { withSource } from '../bags/load-tasks.ts';
import { trialSources } from '../bags/seed.ts';
import { buildApp } from '../bags/store-app.ts';
import { dataOf } from '../bags/submit.ts';

/** The part `trial` is JSON. The others are the built files, by hash: the caller has the data files. */
export async function buildTrial(
  backend: Backend,
  { bag, index, have }: TrialRequest,
): Promise<FormData> {
  const { shared, taskFiles } = await dataOf(backend, bag);
  const built = await buildApp(backend, bag);
  const { json, cost } = await withSource(backend, bag.inputs, (source) =>
    inputAt(source, backend.limits, index, 'Task'),
  );
  built.checkInput?.(readValue(json), index);
  const files = [...shared, ...(taskFiles.of(readValue(json), index) ?? [])].map(
    ({ name, hash }) => ({ name, hash }),
  );

  const parts = new FormData();
  const attach = (bytes: Uint8Array): string => {
    const hash = createHash('sha256').update(bytes).digest('hex');
    if (!have.includes(hash)) parts.set(hash, new Blob([bytes as Uint8Array<ArrayBuffer>]));
    return hash;
  };
  for (const { name, read } of built.assets ?? [])
    files.push({ name: assetName(name), hash: attach(await read()) });
  const trial: BuiltTrial = {
    bag: {
      id: 0,
      name: bag.name ?? bag.app.name,
      app: { runtime: 'js', hash: attach(Buffer.from(built.code)) },
      files,
      webgpu: bag.requires.webgpu,
      ...trialSources(bag, backend.now()),
      timeoutMs: bag.timeoutSeconds * 1000,
      mostComputeMs: bag.maxSeconds && bag.maxSeconds * 1000,
      limits: backend.limits,
    },
    index,
    input: json,
    cost,
    sourceMap: built.sourceMap,
  };
  parts.set('trial', JSON.stringify(trial));
  return parts;
}
