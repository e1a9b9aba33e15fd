// A feed writes what is new in a bag's results. A call that breaks off can be made again: nothing
// is written twice or left out.
import { createHash } from 'node:crypto';
import { type BagStatus, cutShort, Refusal, type ResultFormat, RowCount } from '@tabgrid/core';
import type { Client } from '../connection/client.ts';
import { Unavailable } from '../connection/faults.ts';

type Source = Pick<Client, 'results'>;
type Write = (text: string) => Promise<void>;
type Feed = (bag: BagStatus) => Promise<void>;

const POLL_MS = { least: 400, most: 3_000 };
const SHORTFALLS = 3;
export const OUTAGE_MINUTES = 10;

/** The wait between two reads of a bag's status. It is longer while the bag's end is far off. */
export function pollMs({ etaRange }: Pick<BagStatus, 'etaRange'>): number {
  const halfwayMs = (1000 * (etaRange?.lowSeconds ?? 0)) / 2;
  return Math.min(POLL_MS.most, Math.max(POLL_MS.least, halfwayMs));
}

export function hasEnded({ state }: BagStatus): boolean {
  return state === 'done' || state === 'cancelled';
}

function finishedRows({ tasks }: BagStatus): number {
  return tasks.done + tasks.failed;
}

/**
 * Makes the error for an export with too few rows. The first few errors invite another try, because
 * the bag may have been retried or recalled between reading its status and exporting it.
 */
function shortfalls(): (message: string) => Error {
  let count = 0;
  return (message) => (++count < SHORTFALLS ? new Unavailable(message) : new Refusal(message));
}

/** A bag's JSON lines, each once and in order, over any number of downloads. */
export class Lines {
  readonly #source: Source;
  readonly #shortfall = shortfalls();
  #from = 0;
  #rows = 0;

  constructor(source: Source) {
    this.#source = source;
  }

  /** Yields the new lines in groups, up to the first row that may still change. */
  async *more(bag: BagStatus): AsyncGenerator<string[]> {
    if (!hasEnded(bag) && finishedRows(bag) <= this.#from) return;
    // Only a cancelled bag may skip rows. A bag that was done may be running again by now.
    const settled = bag.state !== 'cancelled';
    const query = { format: 'jsonl', from: this.#from, settled } as const;
    let partial = '';
    for await (const text of this.#source.results(bag.id, query)) {
      const [first = '', ...rest] = text.split('\n');
      const lines = [partial + first, ...rest];
      partial = lines.pop() ?? '';
      const last = lines.at(-1);
      if (last === undefined) continue;
      const next = JSON.parse(last).index + 1;
      if (settled && next !== this.#from + lines.length) throw this.#cutShort(bag);
      this.#from = next;
      this.#rows += lines.length;
      yield lines;
    }
    if (hasEnded(bag) && this.#rows < finishedRows(bag)) throw this.#cutShort(bag);
  }

  #cutShort(bag: BagStatus): Error {
    return this.#shortfall(cutShort(bag.id, this.#rows, finishedRows(bag)));
  }
}

function jsonlFeed(source: Source, write: Write): Feed {
  const lines = new Lines(source);
  return async (bag) => {
    for await (const some of lines.more(bag)) await write(`${some.join('\n')}\n`);
  };
}

/** Writes once the bag has ended, since the header depends on every output. */
function csvFeed(source: Source, write: Write): Feed {
  const shortfall = shortfalls();
  const written = createHash('sha256');
  let writtenLength = 0;
  return async (bag) => {
    const changed = (): Refusal =>
      new Refusal(`Bag ${bag.id} changed during the download: fetch its results again.`);
    if (!hasEnded(bag)) {
      if (writtenLength > 0) throw changed();
      return;
    }
    const count = new RowCount(bag.id, 'csv', finishedRows(bag));
    // A new download must begin with exactly the text that the earlier ones gave.
    const expected = written.copy().digest('hex');
    const repeated = createHash('sha256');
    let toSkip = writtenLength;
    for await (const text of source.results(bag.id, { format: 'csv' })) {
      count.add(text);
      const fresh = text.slice(toSkip);
      if (toSkip > 0) {
        repeated.update(text.slice(0, toSkip), 'utf16le');
        toSkip -= text.length - fresh.length;
        if (toSkip === 0 && repeated.digest('hex') !== expected) throw changed();
      }
      written.update(fresh, 'utf16le');
      writtenLength += fresh.length;
      await write(fresh);
    }
    if (count.shortfall) throw shortfall(count.shortfall);
    if (toSkip > 0) throw changed();
  };
}

/** The results so far, in one download. It throws at its end unless every finished row came. */
export async function* wholeResults(
  source: Source,
  bag: BagStatus,
  query: { format: ResultFormat; provenance?: boolean },
): AsyncGenerator<string> {
  const count = new RowCount(bag.id, query.format, finishedRows(bag));
  for await (const text of source.results(bag.id, query)) {
    count.add(text);
    yield text;
  }
  if (count.shortfall) throw new Refusal(count.shortfall);
}

export const feeds: Record<ResultFormat, (source: Source, write: Write) => Feed> = {
  csv: csvFeed,
  jsonl: jsonlFeed,
};
