import { Client } from '@tabgrid/client/connection';
import { checkedSettings, cloneBag, extendBag, programAt, readRows } from '@tabgrid/client/submit';
import { countOf, Refusal } from '@tabgrid/core';
import { madeText } from '../bag-text.ts';
import { noticeText } from '../notices.ts';
import { readingOf } from '../reading-flags.ts';
import { settingsIn } from '../setting-flags.ts';
import type { SubmitFlags } from '../submission.ts';
import { print, say } from '../terminal.ts';

export async function clone(bagId: number, flags: SubmitFlags & { app?: string }): Promise<void> {
  const client = new Client(flags);
  const settings = checkedSettings(settingsIn(flags));
  const hasRows = flags.inputs !== undefined || flags.grid !== undefined;
  if (!hasRows && Object.keys(readingOf(flags)).length > 0) {
    throw new Refusal(
      'A clone keeps its rows as they were read. Give --inputs or --grid to read them anew.',
    );
  }
  const bag = await cloneBag(client, bagId, {
    settings,
    program: flags.app === undefined ? undefined : await programAt(flags.app, 'The app'),
    rows: hasRows
      ? await readRows({ ...flags, ...readingOf(flags) }, settings.fileColumns)
      : undefined,
  });
  for (const sentence of hasRows ? (bag.reading ?? []) : []) say(sentence);
  say(madeText(bag));
  for (const notice of bag.notices) say(noticeText(client, bag, notice));
  print(String(bag.id));
}

export async function extend(bagId: number, flags: SubmitFlags): Promise<void> {
  const client = new Client(flags);
  const bag = await extendBag(
    client,
    bagId,
    await readRows({ ...flags, ...readingOf(flags) }, settingsIn(flags).fileColumns),
  );
  for (const sentence of bag.reading ?? []) say(sentence);
  say(`Bag ${bag.id}, ${bag.name}, now has ${countOf(bag.tasks.total, 'task')}.`);
}
