import { Client } from '@tabgrid/client/connection';
import { type Submission, submitBag } from '@tabgrid/client/submit';
import { type BagStatus, countOf } from '@tabgrid/core';
import { madeText } from '../bag-text.ts';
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
  const { name } = submission.program.app;
  const bag = await submitBag(client, submission, {
    onUpload(count): void {
      if (count > 0) say(`Uploading ${countOf(count, 'data file')}...`);
    },
    onWait: (seconds) => say(`The server is preparing ${name} and its tasks (${seconds} s)...`),
  });
  for (const sentence of bag.reading ?? []) say(sentence);
  say(madeText(bag));
  return bag;
}
