import { Readable } from 'node:stream';
import { filesOfTask, hashOf } from '@tabgrid/client/submit';
import {
  assetName,
  type BagSettings,
  defaultLimits,
  type FileRef,
  fieldsWithDefaults,
  readValue,
  settingsAffecting,
  type Trial,
  toRequest,
} from '@tabgrid/core';
import { type InputSource, InputSurvey, inputAt } from '@tabgrid/ingest';
import { type BuiltApp, type Program, packageSourcesOf } from '@tabgrid/runtimes';
import { buildSource } from '@tabgrid/server/features/bags/build-app.ts';
import { trialSources } from '@tabgrid/server/features/bags/seed.ts';
import { z } from 'zod';
import { type SubmitFlags, submissionOf } from '../submission.ts';

export interface Prepared {
  trial: Trial;
  built: BuiltApp;
  settings: BagSettings;
  program: Program;
  /** Sentences on how the app and the inputs were read. */
  reading: string[];
  /** What the page may download, by hash. */
  served: Map<string, () => Readable>;
}

const WithDefaults = z.object(fieldsWithDefaults(settingsAffecting('trial')));

/** A workflow has no more rows than its limit, so the rest could tell nothing new. */
async function readingOf(source: InputSource): Promise<string[]> {
  const survey = new InputSurvey(source, defaultLimits);
  let count = 0;
  for await (const batch of survey.batches()) {
    count += batch.length;
    if (count > defaultLimits.workflowTasks) break;
  }
  return survey.sentences;
}

/** Does for one task what a server does on submit. */
export async function prepareTrial(
  appPath: string,
  flags: SubmitFlags & { index: number; packages?: string[] },
): Promise<Prepared> {
  const submission = await submissionOf(appPath, flags);
  const { program, rows, settings } = submission;
  const { index } = flags;
  const given = WithDefaults.parse(toRequest(settings));
  const { timeoutSeconds, maxSeconds, requires } = given;
  const { json: input } = await inputAt(rows.inputs, defaultLimits, index, '--index');
  const reading = await readingOf(rows.inputs);
  const own = await filesOfTask(submission, input, index);
  const built = await buildSource({
    ...program,
    files: submission.files,
    ...given,
    limits: defaultLimits,
    packageSources: packageSourcesOf(flags.packages),
  });
  built.checkInput?.(readValue(input), index);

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
    name: settings.name ?? program.app.name,
    app: { runtime: 'js', hash: await offer(() => Readable.from([Buffer.from(built.code)])) },
    files,
    webgpu: requires.webgpu,
    ...trialSources(settings, Date.now()),
    timeoutMs: timeoutSeconds * 1000,
    mostComputeMs: maxSeconds && maxSeconds * 1000,
    limits: defaultLimits,
  };
  return {
    trial: { bag, index, input },
    built,
    settings,
    program,
    reading: [...(built.notes ?? []), ...reading],
    served,
  };
}
