import { Readable } from 'node:stream';
import { assetName, defaultLimits, type FileRef, NewBag, type Trial } from '@tabgrid/core';
import { inputAt } from '@tabgrid/ingest';
import type { BuiltApp } from '@tabgrid/runtimes';
import { buildSource } from '@tabgrid/server/features/bags/build-app.ts';
import { trialSources } from '@tabgrid/server/features/bags/seed.ts';
import { hashOf } from '../client/upload-files.ts';
import { filesOfTask } from '../column-files.ts';
import { readSubmission, type SubmitFlags } from '../submission.ts';

export interface Prepared {
  trial: Trial;
  built: BuiltApp;
  /** What the page may download, by hash. */
  served: Map<string, () => Readable>;
}

/** Does for one task what a server does on submit. */
export async function prepareTrial(
  appPath: string,
  flags: SubmitFlags & { index: number },
): Promise<Prepared> {
  const submission = await readSubmission(appPath, flags);
  const { app, inputs, requires } = submission;
  const { index } = flags;
  const timeoutSeconds = NewBag.shape.timeoutSeconds.parse(flags.timeout);
  const { json: input } = await inputAt(inputs, defaultLimits, index, '--index');
  const own = await filesOfTask(submission, input, index);
  const built = await buildSource({ ...submission, limits: defaultLimits });
  built.checkInput?.(JSON.parse(input), index);

  const served: Prepared['served'] = new Map();
  const offer = async (open: () => Readable): Promise<string> => {
    const hash = await hashOf(open());
    served.set(hash, open);
    return hash;
  };
  const files: FileRef[] = [];
  for (const { name, open } of own) files.push({ name, hash: await offer(open) });
  for (const { name, read } of built.assets ?? []) {
    const bytes = Buffer.from(await read());
    files.push({ name: assetName(name), hash: await offer(() => Readable.from([bytes])) });
  }
  const bag: Trial['bag'] = {
    id: 0,
    name: flags.name ?? app.name,
    app: { runtime: 'js', hash: await offer(() => Readable.from([Buffer.from(built.code)])) },
    files,
    webgpu: requires.webgpu,
    ...trialSources(flags, Date.now()),
    timeoutMs: timeoutSeconds * 1000,
    limits: defaultLimits,
  };
  return { trial: { bag, index, input }, built, served };
}
