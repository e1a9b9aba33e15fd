import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from '@tabgrid/client/connection';
import { Unavailable } from '@tabgrid/client/connection';
import { feedOf, hasEnded, OUTAGE_MINUTES, pollMs, throughOutages } from '@tabgrid/client/feeds';
import { saveFiles } from '@tabgrid/client/save-files';
import { type BagStatus, Refusal, showValue } from '@tabgrid/core';
import { countOf, errorText, summaryOf } from '../bag-text.ts';
import { exitCodeOf, interrupted } from '../interrupt.ts';
import { noticeText } from '../notices.ts';
import { say, writeData } from '../terminal.ts';
import { Progress } from './progress.ts';
import { queryOf, type ResultFlags, savedText } from './result-flags.ts';

const ERRORS_SHOWN = 3;

/** Shows a bag's progress and writes its results. Throws unless every task succeeds. */
export async function watchBag(
  client: Client,
  first: BagStatus,
  flags: ResultFlags,
): Promise<void> {
  const { files: folder } = flags;
  const progress = new Progress(client);
  let notes: string[] = [];
  const feed = feedOf(client, queryOf(flags), {
    write(bytes) {
      if (process.stdout.isTTY) progress.clear();
      return writeData(bytes);
    },
    tell(latest) {
      notes = latest;
    },
  });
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
    await feed(bag);
    return bag;
  }

  let bag: BagStatus;
  try {
    for (;;) {
      bag = await throughOutages(catchUp, { onOutage });
      if (hasEnded(bag)) break;
      progress.show(bag);
      await sleep(pollMs(bag));
    }
    for (const note of notes) progress.say(note);
    if (folder) {
      const count = await throughOutages(() => saveFiles(client, bag, folder), { onOutage });
      progress.say(savedText(count, folder));
    }
  } catch (error) {
    if (!(error instanceof Unavailable)) throw error;
    throw new Refusal(
      `${error.message} That has gone on for ${OUTAGE_MINUTES} minutes; ${comeBack}.`,
    );
  } finally {
    progress.clear();
  }
  await conclude(client, bag);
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
  if (state === 'cancelled') throw new Refusal(`Bag ${id} was cancelled.`);
  if (tasks.failed > 0) {
    const failed = countOf(tasks.failed, 'task');
    throw new Refusal(`${failed} failed; \`tabgrid retry ${id}\` runs failed tasks again.`);
  }
}
