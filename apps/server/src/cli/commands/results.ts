import type { ResultFormat } from '@tabgrid/core';
import { summaryOf } from '../bag-text.ts';
import { Client } from '../client/client.ts';
import type { ServerFlags } from '../client/target.ts';
import { noticeText } from '../notices.ts';
import { say, writeData } from '../terminal.ts';
import { watchBag } from '../watch/watch-bag.ts';

export async function results(
  bagId: number,
  flags: ServerFlags & { format: ResultFormat; wait?: boolean },
): Promise<void> {
  const client = new Client(flags);
  const bag = await client.status(bagId);
  if (flags.wait) return watchBag(client, bag, flags.format);

  for await (const text of client.results(bagId, { format: flags.format })) await writeData(text);
  for (const notice of bag.notices) say(noticeText(client, bag, notice));
  if (bag.tasks.done === bag.tasks.total) return;
  say(summaryOf(bag));
  if (bag.state === 'running' || bag.state === 'paused') {
    say('These are the results so far. Add --wait to get them all.');
  }
}
