import { Readable } from 'node:stream';
import { filesOfTask, hashOf, type LocalFile } from '@tabgrid/client/submit';
import {
  assetName,
  type BagSettings,
  defaultLimits,
  type FileRef,
  fieldsWithDefaults,
  Refusal,
  readValue,
  settingsAffecting,
  type TrialTask,
  toRequest,
} from '@tabgrid/core';
import { type InputSource, InputSurvey, inputAt } from '@tabgrid/ingest';
import { type BuiltApp, type Program, packageSourcesOf } from '@tabgrid/runtimes';
import { buildSource } from '@tabgrid/server/features/bags/build-app.ts';
import { trialSources } from '@tabgrid/server/features/bags/seed.ts';
import { reduceAfter, trialRows } from '@tabgrid/server/features/previews/trial-rows.ts';
import { NOT_A_COMMAND } from '@tabgrid/server/features/workflows/reducer.ts';
import { z } from 'zod';
import { type SubmitFlags, submissionOf } from '../submission.ts';

export interface Prepared {
  trial: TrialTask;
  /** The tasks that must run first, parents before their children. */
  before: TrialTask[];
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
  flags: SubmitFlags & { index: number; reduced?: boolean; packages?: string[] },
): Promise<Prepared> {
  const submission = await submissionOf(appPath, flags);
  const { program, rows, settings } = submission;
  const { index } = flags;
  const given = WithDefaults.parse(toRequest(settings));
  const { timeoutSeconds, maxSeconds, requires } = given;
  const reduce = flags.reduced ? submission.reduce : undefined;
  if (flags.reduced && !reduce) throw new Refusal('--reduced needs --reduce.');
  const limits = defaultLimits;
  await inputAt(rows.inputs, limits, index, '--index');
  const reading = await readingOf(rows.inputs);
  const needed = await trialRows({ limits }, rows.inputs, reduce ? undefined : index);
  const common = {
    files: submission.files,
    ...given,
    limits,
    packageSources: packageSourcesOf(flags.packages),
  };
  const ofRows = await buildSource({ ...program, ...common });

  const served: Prepared['served'] = new Map();
  const offer = async (open: () => Readable): Promise<string> => {
    const hash = await hashOf(open());
    served.set(hash, open);
    return hash;
  };
  const sources = trialSources(settings, Date.now());
  async function briefOf(app: BuiltApp, data: LocalFile[]): Promise<TrialTask['bag']> {
    const files: FileRef[] = [];
    for (const { name, open } of data) files.push({ name, hash: await offer(open) });
    for (const { name, read } of app.assets ?? []) {
      const bytes = Buffer.from(await read());
      files.push({ name: assetName(name), hash: await offer(() => Readable.from([bytes])) });
    }
    return {
      id: 0,
      name: settings.name ?? program.app.name,
      app: { runtime: 'js', hash: await offer(() => Readable.from([Buffer.from(app.code)])) },
      files,
      webgpu: requires.webgpu,
      ...sources,
      timeoutMs: timeoutSeconds * 1000,
      mostComputeMs: maxSeconds && maxSeconds * 1000,
      limits,
    };
  }

  const tasks: TrialTask[] = [];
  for (const { json: input, ...row } of needed.rows) {
    const own = await filesOfTask(submission, input, row.index);
    ofRows.checkInput?.(readValue(input), row.index);
    tasks.push({ ...row, input, bag: await briefOf(ofRows, own), sourceMap: ofRows.sourceMap });
  }
  const built = reduce ? await buildSource({ ...reduce, ...common, ...NOT_A_COMMAND }) : ofRows;
  if (reduce) {
    const bag = await briefOf(built, submission.files);
    tasks.push({ ...reduceAfter(needed), bag, sourceMap: built.sourceMap });
  }
  return {
    trial: tasks.pop() as TrialTask,
    before: tasks,
    built,
    settings,
    program: reduce ?? program,
    reading: [...(built.notes ?? []), ...reading],
    served,
  };
}
