import type { CloneBag, MoreRows } from '@tabgrid/core';
import { readDeadline } from '@tabgrid/core/deadline-text';
import { countOf, madeText } from '../bag-text.ts';
import { Client } from '../client/client.ts';
import { uploadFiles, uploadProgram } from '../client/upload-files.ts';
import { columnFiles } from '../column-files.ts';
import { noticeText } from '../notices.ts';
import { inputsOf, programAt, type SubmitFlags } from '../submission.ts';
import { print, say } from '../terminal.ts';

export async function uploadRows(client: Client, flags: SubmitFlags): Promise<MoreRows> {
  const inputs = await inputsOf(flags);
  const named = await columnFiles({ inputs, fileColumns: flags.fileColumn ?? [] });
  return {
    inputs: 'file' in inputs ? { file: await client.upload(inputs.file) } : inputs,
    columnFiles: await uploadFiles(client, named),
  };
}

export async function clone(bagId: number, flags: SubmitFlags & { app?: string }): Promise<void> {
  const { app, name, tickets, policy, budget, deadline, verify, tolerance, ignore, seed, clock } =
    flags;
  const client = new Client(flags);
  const changes: CloneBag = {
    ...{ name, tickets, policy, budget, verify, tolerance, ignore, seed, clock },
    deadline: deadline === undefined ? undefined : readDeadline(deadline, Date.now()),
    ...(app !== undefined && (await uploadProgram(client, await programAt(app, 'The app')))),
    ...((flags.inputs !== undefined || flags.grid) && (await uploadRows(client, flags))),
  };
  const bag = await client.cloneBag(bagId, changes);
  say(madeText(bag));
  for (const notice of bag.notices) say(noticeText(client, bag, notice));
  print(String(bag.id));
}

export async function extend(bagId: number, flags: SubmitFlags): Promise<void> {
  const client = new Client(flags);
  const bag = await client.extendBag(bagId, await uploadRows(client, flags));
  say(`Bag ${bag.id}, ${bag.name}, now has ${countOf(bag.tasks.total, 'task')}.`);
}
