// A feed writes what is new in a bag's results. A call that breaks off can be made again: nothing
// is written twice or left out.
import { createHash } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import {
  type BagStatus,
  cutShort,
  MAX_RANGES,
  Refusal,
  RowCount,
  type RowRange,
  rowsOfExport,
  spellRanges,
  withoutRows,
} from '@tabgrid/core';
import pRetry from 'p-retry';
import type { Client, ExportQuery } from '../connection/client.ts';
import { Unavailable } from '../connection/faults.ts';

type Source = Pick<Client, 'results'>;
type Feed = (bag: BagStatus) => Promise<void>;

export interface Sink {
  write(bytes: Uint8Array): Promise<void>;
  /** Hears what the user should be told of the export. */
  tell?(notes: string[]): void;
}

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

/**
 * Makes the error for an export with too few rows. The first few errors invite another try, because
 * the bag may have been retried or recalled between reading its status and exporting it.
 */
function shortfalls(): (message: string) => Error {
  let count = 0;
  return (message) => (++count < SHORTFALLS ? new Unavailable(message) : new Refusal(message));
}

/** The whole lines of a download, in groups. */
export async function* linesOf(pieces: AsyncIterable<Uint8Array>): AsyncGenerator<string[]> {
  const decoder = new TextDecoder();
  let partial = '';
  for await (const bytes of pieces) {
    const [first = '', ...rest] = decoder.decode(bytes, { stream: true }).split('\n');
    const lines = [partial + first, ...rest];
    partial = lines.pop() ?? '';
    if (lines.length > 0) yield lines;
  }
}

function indexOf(line: string): number {
  return Number(/^\{"index":(\d+)/.exec(line)?.[1]);
}

/** Provenance is left out, since a late vote adds to it and leaves the result as it was. */
function digestOf(line: string, { provenance }: Pick<ExportQuery, 'provenance'>): number {
  return crc32(provenance ? line.slice(0, line.lastIndexOf(',"provenance":{')) : line) | 0;
}

/** A bag's JSON lines, each once, over any number of downloads. They come in order unless `unordered`. */
export class Lines {
  readonly #source: Source;
  readonly #query: Pick<ExportQuery, 'provenance' | 'unordered'>;
  readonly #shortfall = shortfalls();
  #wanted: RowRange[] = [[0, Infinity]];
  #rows = 0;
  /** By index, of the rows that were given while the bag ran. A recall may yet change those. */
  readonly #digests = new Map<number, number>();

  constructor(
    source: Source,
    { provenance, unordered }: Pick<ExportQuery, 'provenance' | 'unordered'> = {},
  ) {
    this.#source = source;
    this.#query = { provenance, unordered };
  }

  /** Yields the new lines in groups. A row that may still change is held back. */
  async *more(bag: BagStatus, tell?: Sink['tell']): AsyncGenerator<string[]> {
    const finished = rowsOfExport(bag, { format: 'jsonl' });
    if (!hasEnded(bag) && finished <= this.#rows) return;
    for (const query of this.#queries(bag)) {
      const pieces = this.#source.results(
        bag.id,
        { ...this.#query, ...query, format: 'jsonl' },
        tell,
      );
      for await (const lines of linesOf(pieces)) {
        const indexes = lines.map(indexOf);
        const last = indexes.at(-1) ?? 0;
        if (query.settled && last + 1 !== this.#rows + lines.length)
          throw this.#cutShort(bag, finished);
        this.#wanted = this.#query.unordered
          ? withoutRows(this.#wanted, indexes)
          : [[last + 1, Infinity]];
        this.#rows += lines.length;
        for (const line of hasEnded(bag) ? [] : lines)
          this.#digests.set(indexOf(line), digestOf(line, this.#query));
        yield lines;
      }
    }
    if (hasEnded(bag) && this.#rows < finished) throw this.#cutShort(bag, finished);
    if (hasEnded(bag) && bag.changed > 0 && this.#digests.size > 0) await this.#refuseIfStale(bag);
  }

  async #refuseIfStale({ id }: BagStatus): Promise<void> {
    const { provenance } = this.#query;
    for await (const lines of linesOf(this.#source.results(id, { format: 'jsonl', provenance }))) {
      for (const line of lines) {
        const given = this.#digests.get(indexOf(line));
        if (given === undefined || given === digestOf(line, this.#query)) continue;
        throw new Refusal(
          `Row ${indexOf(line)} of bag ${id} was recalled and changed after you received it, and ` +
            'others may have been too. Fetch the results again.',
        );
      }
    }
  }

  *#queries({ state }: BagStatus): Generator<Partial<ExportQuery>> {
    const wanted = this.#wanted;
    // Only a cancelled bag may skip rows. A bag that was done may be running again by now.
    if (!this.#query.unordered)
      return yield { from: wanted[0]?.[0], settled: state !== 'cancelled' };
    for (let at = 0; at < wanted.length; at += MAX_RANGES) {
      yield { rows: spellRanges(wanted.slice(at, at + MAX_RANGES)) };
    }
  }

  #cutShort(bag: BagStatus, finished: number): Error {
    return this.#shortfall(cutShort(bag.id, this.#rows, finished));
  }
}

function linesFeed(source: Source, query: ExportQuery, sink: Sink): Feed {
  const lines = new Lines(source, query);
  return async (bag) => {
    for await (const some of lines.more(bag)) await sink.write(Buffer.from(`${some.join('\n')}\n`));
    if (bag.state !== 'cancelled') return;
    // Only an export of the whole bag says which rows it lacks.
    for await (const _ of source.results(bag.id, { format: 'jsonl' }, sink.tell)) break;
  };
}

/** Writes once the bag has ended, since the header depends on every output. */
function fileFeed(source: Source, query: ExportQuery, sink: Sink): Feed {
  const shortfall = shortfalls();
  const written = createHash('sha256');
  let writtenBytes = 0;
  return async (bag) => {
    const changed = (): Refusal =>
      new Refusal(`Bag ${bag.id} changed during the download: fetch its results again.`);
    if (!hasEnded(bag)) {
      if (writtenBytes > 0) throw changed();
      return;
    }
    const pieces = wholeResults(source, bag, query, sink.tell, shortfall);
    // A workbook holds the time of its making, so one download cannot finish another.
    if (query.format === 'xlsx') return sink.write(await buffer(pieces));
    // A new download must begin with exactly the bytes that the earlier ones gave.
    const expected = written.copy().digest('hex');
    const repeated = createHash('sha256');
    let toSkip = writtenBytes;
    for await (const bytes of pieces) {
      const fresh = bytes.subarray(toSkip);
      if (toSkip > 0) {
        repeated.update(bytes.subarray(0, toSkip));
        toSkip -= bytes.length - fresh.length;
        if (toSkip === 0 && repeated.digest('hex') !== expected) throw changed();
      }
      written.update(fresh);
      writtenBytes += fresh.length;
      await sink.write(fresh);
    }
    if (toSkip > 0) throw changed();
  };
}

/** The results so far, in one download. It throws at its end unless every finished row came. */
export async function* wholeResults(
  source: Source,
  bag: BagStatus,
  query: ExportQuery,
  tell?: Sink['tell'],
  fault = (message: string): Error => new Refusal(message),
): AsyncGenerator<Uint8Array> {
  // Until the bag ends, nothing tells how many of its finished rows are final.
  const expected = query.unordered && !hasEnded(bag) ? 0 : rowsOfExport(bag, query);
  const count = new RowCount(bag.id, query.format, expected);
  for await (const bytes of source.results(bag.id, query, tell)) {
    count.add(bytes);
    yield bytes;
  }
  if (count.shortfall) throw fault(count.shortfall);
}

export function feedOf(source: Source, query: ExportQuery, sink: Sink): Feed {
  return (query.format === 'jsonl' && !query.reduced ? linesFeed : fileFeed)(source, query, sink);
}

/** Repeats `work` while the server is away, for `OUTAGE_MINUTES` at most. */
export function throughOutages<Value>(
  work: () => Promise<Value>,
  { signal, onOutage }: { signal?: AbortSignal; onOutage?(error: Error): void },
): Promise<Value> {
  return pRetry(work, {
    signal,
    retries: Number.POSITIVE_INFINITY,
    minTimeout: 250,
    maxTimeout: 2000,
    maxRetryTime: OUTAGE_MINUTES * 60_000,
    shouldRetry: ({ error, attemptNumber }) => {
      if (!(error instanceof Unavailable)) return false;
      if (attemptNumber === 1) onOutage?.(error);
      return true;
    },
  });
}
