import { Client } from '@tabgrid/client/connection';
import { type SubmitFlags, submissionOf } from '../submission.ts';
import { makeFolder } from '../watch/save-files.ts';
import { type ResultFlags, watchBag } from '../watch/watch-bag.ts';
import { makeBag } from './submit.ts';

export async function run(appPath: string, flags: SubmitFlags & ResultFlags): Promise<void> {
  const submission = await submissionOf(appPath, flags);
  if (flags.files) await makeFolder(flags.files);
  const client = new Client(flags);
  await watchBag(client, await makeBag(client, submission), flags);
}
