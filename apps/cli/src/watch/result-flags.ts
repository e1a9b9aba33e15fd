import type { ExportQuery } from '@tabgrid/client/connection';
import { countOf, Refusal, type ResultFormat } from '@tabgrid/core';

export interface ResultFlags {
  format?: ResultFormat;
  /** The folder for the result files. */
  files?: string;
  provenance?: boolean;
  unordered?: boolean;
  flatten?: boolean;
  reduced?: boolean;
}

/** Called before a bag is made or waited for, so that flags which clash cost nothing. */
export function queryOf({
  provenance,
  unordered,
  flatten,
  reduced,
  ...flags
}: ResultFlags): ExportQuery {
  const format = flags.format ?? (unordered ? 'jsonl' : 'csv');
  if (unordered && format !== 'jsonl') {
    throw new Refusal(
      '--unordered writes JSON Lines, since the header of a table depends on every row.',
    );
  }
  if (flatten && format === 'jsonl') throw new Refusal('--flatten is for csv, xlsx and parquet.');
  if ((format === 'xlsx' || format === 'parquet') && process.stdout.isTTY) {
    throw new Refusal(`--format ${format} is not text. Send it to a file: > results.${format}`);
  }
  return { format, provenance, unordered, flatten, reduced };
}

export function savedText(count: number, folder: string): string {
  return `Saved ${countOf(count, 'result file')} in ${folder}.`;
}
