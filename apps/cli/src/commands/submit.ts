import { Client } from '@tabgrid/client/connection';
import { type Submission, submitBag } from '@tabgrid/client/submit';
import type { BagStatus } from '@tabgrid/core';
import { countOf, madeText } from '../bag-text.ts';
import { noticeText } from '../notices.ts';
import { type SubmitFlags, submissionOf } from '../submission.ts';
import { print, say } from '../terminal.ts';

export async function submit(appPath: string, flags: SubmitFlags): Promise<void> {
  const submission = await submissionOf(appPath, flags);
  const client = new Client(flags);
  const bag = await makeBag(client, submission);
  for (const notice of bag.notices) say(noticeText(client, bag, notice));
  print(String(bag.id));
}

export async function makeBag(client: Client, submission: Submission): Promise<BagStatus> {
  const bag = await submitBag(client, submission, (count) => {
    if (count > 0) say(`Uploading ${countOf(count, 'data file')}...`);
  });
  for (const sentence of bag.reading ?? []) say(sentence);
  say(madeText(bag));
  return bag;
}
