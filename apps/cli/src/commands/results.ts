import type { ServerFlags } from '@tabgrid/client/connection';
import { Client } from '@tabgrid/client/connection';
import { wholeResults } from '@tabgrid/client/feeds';
import { summaryOf } from '../bag-text.ts';
import { noticeText } from '../notices.ts';
import { say, writeData } from '../terminal.ts';
import { makeFolder, saveFiles } from '../watch/save-files.ts';
import { type ResultFlags, watchBag } from '../watch/watch-bag.ts';

export async function results(
  bagId: number,
  flags: ServerFlags & ResultFlags & { wait?: boolean },
): Promise<void> {
  const client = new Client(flags);
  const bag = await client.api.getBag({ id: bagId });
  if (flags.files) await makeFolder(flags.files);
  if (flags.wait) return watchBag(client, bag, flags);

  const { format, provenance } = flags;
  for await (const text of wholeResults(client, bag, { format, provenance })) await writeData(text);
  if (flags.files) say(await saveFiles(client, bag, flags.files));
  for (const notice of bag.notices) say(noticeText(client, bag, notice));
  if (bag.tasks.done === bag.tasks.total) return;
  say(summaryOf(bag));
  if (bag.state === 'running' || bag.state === 'paused') {
    say('These are the results so far. Add --wait to get them all.');
  }
}
