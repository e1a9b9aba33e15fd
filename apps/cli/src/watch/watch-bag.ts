import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from '@tabgrid/client/connection';
import { Unavailable } from '@tabgrid/client/connection';
import { feeds, hasEnded, OUTAGE_MINUTES, pollMs } from '@tabgrid/client/feeds';
import { type BagStatus, Refusal, type ResultFormat } from '@tabgrid/core';
import pRetry from 'p-retry';
import { countOf, errorText, summaryOf } from '../bag-text.ts';
import { exitCodeOf, interrupted } from '../interrupt.ts';
import { noticeText } from '../notices.ts';
import { say, writeData } from '../terminal.ts';
import { Progress } from './progress.ts';
import { saveFiles } from './save-files.ts';

const ERRORS_SHOWN = 3;

export interface ResultFlags {
  format: ResultFormat;
  /** The folder for the result files. */
  files?: string;
  provenance?: boolean;
}

/** Shows a bag's progress and writes its results. Throws unless every task succeeds. */
export async function watchBag(
  client: Client,
  first: BagStatus,
  { format, files: folder, provenance }: ResultFlags,
): Promise<void> {
  const progress = new Progress(client);
  const results: Client['results'] = (id, query) => client.results(id, { ...query, provenance });
  const feed = feeds[format]({ results }, (text) => {
    if (process.stdout.isTTY) progress.clear();
    return writeData(text);
  });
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
      bag = await throughOutages(catchUp, progress);
      if (hasEnded(bag)) break;
      progress.show(bag);
      await sleep(pollMs(bag));
    }
    if (folder) progress.say(await throughOutages(() => saveFiles(client, bag, folder), progress));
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

function throughOutages<Value>(work: () => Promise<Value>, progress: Progress): Promise<Value> {
  return pRetry(work, {
    retries: Number.POSITIVE_INFINITY,
    minTimeout: 250,
    maxTimeout: 2000,
    maxRetryTime: OUTAGE_MINUTES * 60_000,
    shouldRetry: ({ error, attemptNumber }) => {
      if (!(error instanceof Unavailable)) return false;
      if (attemptNumber === 1) progress.say(`${error.message} Waiting for it to come back...`);
      return true;
    },
  });
}

async function conclude(client: Client, bag: BagStatus): Promise<void> {
  const { id, state, tasks } = bag;
  say(summaryOf(bag));
  for (const notice of bag.notices) say(noticeText(client, bag, notice));
  if (tasks.failed > 0) {
    const failures = await client.api.listTasks({ id, state: 'failed', limit: ERRORS_SHOWN });
    for (const { index, input, error } of failures) {
      say(`\nTask ${index} failed on ${JSON.stringify(input).slice(0, 200)}:`);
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
