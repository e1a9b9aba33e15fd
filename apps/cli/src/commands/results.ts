import type { ServerFlags } from '@tabgrid/client/connection';
import { Client } from '@tabgrid/client/connection';
import { wholeResults } from '@tabgrid/client/feeds';
import { makeFolder, saveFiles } from '@tabgrid/client/save-files';
import { Refusal } from '@tabgrid/core';
import { summaryOf } from '../bag-text.ts';
import { noticeText } from '../notices.ts';
import { say, writeData } from '../terminal.ts';
import { queryOf, type ResultFlags, savedText } from '../watch/result-flags.ts';
import { watchBag } from '../watch/watch-bag.ts';

export async function results(
  bagId: number,
  flags: ServerFlags & ResultFlags & { wait?: boolean },
): Promise<void> {
  const query = queryOf(flags);
  const client = new Client(flags);
  const bag = await client.api.getBag({ id: bagId });
  if (query.reduced && bag.workflow?.reduceIndex == null)
    throw new Refusal(`Bag ${bagId} has no reduce.`);
  if (flags.files) await makeFolder(flags.files);
  if (flags.wait) return watchBag(client, bag, flags);

  const notes: string[] = [];
  for await (const bytes of wholeResults(client, bag, query, (all) => notes.push(...all)))
    await writeData(bytes);
  for (const note of notes) say(note);
  if (flags.files) say(savedText(await saveFiles(client, bag, flags.files), flags.files));
  for (const notice of bag.notices) say(noticeText(client, bag, notice));
  if (bag.tasks.done === bag.tasks.total) return;
  say(summaryOf(bag));
  if (bag.state === 'running' || bag.state === 'paused') {
    say('These are the results so far. Add --wait to get them all.');
  }
}
