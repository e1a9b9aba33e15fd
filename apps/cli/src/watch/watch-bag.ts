import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from '@tabgrid/client/connection';
import { Unavailable } from '@tabgrid/client/connection';
import { feedOf, hasEnded, OUTAGE_MINUTES, pollMs, throughOutages } from '@tabgrid/client/feeds';
import { saveFiles } from '@tabgrid/client/save-files';
import { type BagStatus, countOf, Refusal, showValue } from '@tabgrid/core';
import { errorText, summaryOf } from '../bag-text.ts';
import { exitCodeOf, interrupted } from '../interrupt.ts';
import { noticeText } from '../notices.ts';
import { say, writeData } from '../terminal.ts';
import { Progress } from './progress.ts';
import { queryOf, type ResultFlags, savedText } from './result-flags.ts';

const ERRORS_SHOWN = 3;

interface Chores {
  /** Is given each status, the last one too. */
  each?(bag: BagStatus): Promise<void>;
  last?(bag: BagStatus): Promise<void>;
}

/** Shows a bag's progress until it has ended, through any restart of the server. */
export async function awaitEnd(
  client: Client,
  first: BagStatus,
  { each, last }: Chores = {},
  progress = new Progress(client),
): Promise<BagStatus> {
  const onOutage = ({ message }: Error): void =>
    progress.say(`${message} Waiting for it to come back...`);
  const comeBack = `\`tabgrid results ${first.id} --wait\` picks it up again`;
  void interrupted().then((signal) => {
    progress.say(`Bag ${first.id} stays on the server: ${comeBack}.`);
    process.exit(exitCodeOf(signal));
  });

  async function catchUp(): Promise<BagStatus> {
    const bag = await client.api.getBag({ id: first.id });
    if (bag.createdAt !== first.createdAt) {
      throw new Refusal(`The server came back with other data, and without this bag ${first.id}.`);
    }
    await each?.(bag);
    return bag;
  }

  try {
    for (;;) {
      const bag = await throughOutages(catchUp, { onOutage });
      if (hasEnded(bag)) {
        await throughOutages(async () => last?.(bag), { onOutage });
        return bag;
      }
      progress.show(bag);
      await sleep(pollMs(bag));
    }
  } catch (error) {
    if (!(error instanceof Unavailable)) throw error;
    throw new Refusal(
      `${error.message} That has gone on for ${OUTAGE_MINUTES} minutes; ${comeBack}.`,
    );
  } finally {
    progress.clear();
  }
}

/** Shows a bag's progress and writes its results. Throws unless every task succeeds. */
export async function watchBag(
  client: Client,
  first: BagStatus,
  flags: ResultFlags,
): Promise<void> {
  const { files: folder } = flags;
  const progress = new Progress(client);
  let notes: string[] = [];
  const each = feedOf(client, queryOf(flags), {
    write(bytes) {
      if (process.stdout.isTTY) progress.clear();
      return writeData(bytes);
    },
    tell(latest) {
      notes = latest;
    },
  });
  async function last(bag: BagStatus): Promise<void> {
    for (const note of notes.splice(0)) progress.say(note);
    if (folder) progress.say(savedText(await saveFiles(client, bag, folder), folder));
  }
  await conclude(client, await awaitEnd(client, first, { each, last }, progress));
}

async function conclude(client: Client, bag: BagStatus): Promise<void> {
  const { id, state, tasks } = bag;
  say(summaryOf(bag));
  for (const notice of bag.notices) say(noticeText(client, bag, notice));
  if (tasks.failed > 0) {
    const failures = await client.api.listTasks({ id, state: 'failed', limit: ERRORS_SHOWN });
    for (const { index, input, error } of failures) {
      say(`\nTask ${index} failed on ${showValue(input).slice(0, 200)}:`);
      if (error) say(errorText(error));
    }
    say('');
  }
  if (bag.reproduces) say((await client.api.compareWithArchive({ id })).message);
  if (bag.hit !== undefined) {
    const { input, output } = await client.api.getTaskStory({ id, index: bag.hit });
    return say(
      `Row ${bag.hit}, ${showValue(input).slice(0, 200)}, gave ${showValue(output).slice(0, 1000)}`,
    );
  }
  if (state === 'cancelled') throw new Refusal(`Bag ${id} was cancelled.`);
  if (tasks.failed > 0) {
    const failed = countOf(tasks.failed, 'task');
    throw new Refusal(
      `${failed} failed; \`tabgrid retry ${id}\` runs failed tasks again, and with --app a mended app runs them.`,
    );
  }
}
