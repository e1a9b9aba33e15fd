import type { ResultFormat } from '@tabgrid/core';
import { Client } from '../client/client.ts';
import { readSubmission, type SubmitFlags } from '../submission.ts';
import { watchBag } from '../watch/watch-bag.ts';
import { makeBag } from './submit.ts';

export async function run(
  appPath: string,
  flags: SubmitFlags & { format: ResultFormat },
): Promise<void> {
  const submission = await readSubmission(appPath, flags);
  const client = new Client(flags);
  await watchBag(client, await makeBag(client, submission, flags), flags.format);
}
