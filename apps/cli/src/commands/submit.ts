import type { BagStatus } from '@tabgrid/core';
import { countOf, madeText } from '../bag-text.ts';
import { Client } from '../client/client.ts';
import { uploadFiles, uploadProgram } from '../client/upload-files.ts';
import { columnFiles } from '../column-files.ts';
import { noticeText } from '../notices.ts';
import { readSubmission, type Submission, type SubmitFlags } from '../submission.ts';
import { print, say } from '../terminal.ts';

export async function submit(appPath: string, flags: SubmitFlags): Promise<void> {
  const submission = await readSubmission(appPath, flags);
  const client = new Client(flags);
  const bag = await makeBag(client, submission, flags);
  for (const notice of bag.notices) say(noticeText(client, bag, notice));
  print(String(bag.id));
}

export async function makeBag(
  client: Client,
  { app, modules, reduce, inputs, files, ...settings }: Submission,
  {
    name,
    project,
    tickets,
    policy,
    budget,
    verify,
    tolerance,
    errorTarget,
    timeout,
    ignore,
    seed,
    clock,
  }: SubmitFlags,
  tell = say,
): Promise<BagStatus> {
  const named = await columnFiles({ inputs, fileColumns: settings.fileColumns });
  const fileRefs = await uploadFiles(client, [...files, ...named], (count) => {
    if (count > 0) tell(`Uploading ${countOf(count, 'data file')}...`);
  });
  const bag = await client.createBag({
    ...settings,
    ...(await uploadProgram(client, { app, modules })),
    reduce: reduce && (await uploadProgram(client, reduce)),
    inputs: 'file' in inputs ? { file: await client.upload(inputs.file) } : inputs,
    files: fileRefs.slice(0, files.length),
    columnFiles: fileRefs.slice(files.length),
    // A setting that was not given is left out, since the defaults are the server's.
    name,
    project,
    tickets,
    policy,
    budget,
    verify,
    tolerance,
    errorTarget,
    timeoutSeconds: timeout,
    ignore,
    seed,
    clock,
  });
  tell(madeText(bag));
  return bag;
}
