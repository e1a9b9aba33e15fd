// A feed writes what is new in a bag's results. A call that breaks off can be made again: nothing
// is written twice or left out.
import { type BagStatus, Refusal, type ResultFormat } from '@tabgrid/core';
import type { Client } from '../client/client.ts';

type Source = Pick<Client, 'results'>;
type Write = (text: string) => Promise<void>;
type Feed = (bag: BagStatus) => Promise<void>;

const POLL_MS = { least: 400, most: 3_000 };
export const OUTAGE_MINUTES = 10;

/** The wait before asking again. Asking costs the server, so it is rare while the end is far off. */
export function pollMs({ etaRange }: Pick<BagStatus, 'etaRange'>): number {
  const halfwayMs = (1000 * (etaRange?.lowSeconds ?? 0)) / 2;
  return Math.min(POLL_MS.most, Math.max(POLL_MS.least, halfwayMs));
}

export function hasEnded({ state }: BagStatus): boolean {
  return state === 'done' || state === 'cancelled';
}

/** The JSON lines at or after `from` that have all before them settled, some whole lines at a time. */
export async function* newLines(
  source: Source,
  bag: BagStatus,
  from: number,
): AsyncGenerator<string> {
  const ended = hasEnded(bag);
  if (!ended && bag.tasks.done + bag.tasks.failed <= from) return;
  let partial = '';
  for await (const text of source.results(bag.id, { format: 'jsonl', from, settled: !ended })) {
    const end = text.lastIndexOf('\n') + 1;
    if (end > 0) {
      yield partial + text.slice(0, end);
      partial = '';
    }
    partial += text.slice(end);
  }
}

function jsonlFeed(source: Source, write: Write): Feed {
  let from = 0;
  return async (bag) => {
    for await (const lines of newLines(source, bag, from)) {
      await write(lines);
      from = JSON.parse(lines.slice(lines.lastIndexOf('\n', lines.length - 2) + 1)).index + 1;
    }
  };
}

/** Writes once the bag has ended, since the header depends on every output. */
function csvFeed(source: Source, write: Write): Feed {
  let written = 0;
  let finishedAt: string | null = null;
  return async (bag) => {
    if (written > 0 && bag.finishedAt !== finishedAt) {
      throw new Refusal(`Bag ${bag.id} changed during the download: fetch its results again.`);
    }
    if (!hasEnded(bag)) return;
    finishedAt = bag.finishedAt;
    let read = 0;
    for await (const text of source.results(bag.id, { format: 'csv' })) {
      const fresh = text.slice(written - read);
      read += text.length;
      written += fresh.length;
      await write(fresh);
    }
  };
}

export const feeds: Record<ResultFormat, (source: Source, write: Write) => Feed> = {
  csv: csvFeed,
  jsonl: jsonlFeed,
};
