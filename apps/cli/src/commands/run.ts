import { Client } from '@tabgrid/client/connection';
import { makeFolder } from '@tabgrid/client/save-files';
import { Refusal } from '@tabgrid/core';
import { type SubmitFlags, submissionOf } from '../submission.ts';
import { queryOf, type ResultFlags } from '../watch/result-flags.ts';
import { watchBag } from '../watch/watch-bag.ts';
import { makeBag } from './submit.ts';

export async function run(appPath: string, flags: SubmitFlags & ResultFlags): Promise<void> {
  if (queryOf(flags).reduced && !flags.reduce) throw new Refusal('--reduced needs --reduce.');
  const submission = await submissionOf(appPath, flags);
  if (flags.files) await makeFolder(flags.files);
  const client = new Client(flags);
  await watchBag(client, await makeBag(client, submission), flags);
}
