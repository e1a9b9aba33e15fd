// The files that the cells of `fileColumns` name, on the scientist's own disk.
import { join } from 'node:path';
import { defaultLimits, MAX_COLUMN_FILES, Refusal, readValue } from '@tabgrid/core';
import { fileNameIn, placeOfCell, readInputs } from '@tabgrid/ingest';
import pMap from 'p-map';
import { type LocalFile, localFile } from './local-file.ts';
import type { Rows, Submission } from './submission.ts';

async function fileAt({ columnFolder }: Rows, name: string, place: string): Promise<LocalFile> {
  // A table made on Windows should work anywhere.
  const path = join(columnFolder, name.replaceAll('\\', '/'));
  return { ...(await localFile(path, `${place}: the file`)), name };
}

/** The files that `rows` name, except those in `seen`. `first` is the index of the first row. */
function filesOfRows(
  source: Rows,
  rows: readonly string[],
  first: number,
  seen: Set<string>,
): Promise<LocalFile[]> {
  const named: { name: string; place: string }[] = [];
  for (const [at, row] of rows.entries()) {
    for (const column of source.fileColumns) {
      const name = fileNameIn(readValue(row), column, first + at);
      if (!seen.has(name)) named.push({ name, place: placeOfCell(first + at, column) });
      seen.add(name);
    }
  }
  if (seen.size > MAX_COLUMN_FILES) {
    const most = MAX_COLUMN_FILES.toLocaleString('en-US');
    throw new Refusal(`The inputs name over ${most} files. Split them into several bags.`);
  }
  // One at a time, so that the row refused is the first at fault.
  return pMap(named, ({ name, place }) => fileAt(source, name, place), { concurrency: 1 });
}

/** Each distinct file that any row names. */
export async function columnFiles(source: Rows): Promise<LocalFile[]> {
  if (source.fileColumns.length === 0) return [];
  const seen = new Set<string>();
  const found: LocalFile[][] = [];
  let count = 0;
  for await (const batch of readInputs(source.inputs, defaultLimits)) {
    found.push(
      await filesOfRows(
        source,
        batch.map(({ json }) => json),
        count,
        seen,
      ),
    );
    count += batch.length;
  }
  return found.flat();
}

/** All that one task can read: the bag's files and its own. `input` is JSON text. */
export async function filesOfTask(
  submission: Submission,
  input: string,
  index: number,
): Promise<LocalFile[]> {
  const shared = new Set(submission.files.map(({ name }) => name));
  return [...submission.files, ...(await filesOfRows(submission.rows, [input], index, shared))];
}
