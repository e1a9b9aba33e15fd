// Holds a bag's results to those of the archive that it was made from.
import {
  type Comparison,
  Refusal,
  readWritten,
  SizedFile,
  type WrittenObject,
  withoutIgnored,
  writeValue,
} from '@tabgrid/core';
import { z } from 'zod';
import type { Backend } from '../../store/backend.ts';
import type { BagRow } from '../../store/working-set.ts';
import { findBag } from '../bags/find.ts';
import { type StoredTask, TaskReader } from '../results/task-reader.ts';
import { lineChars } from './reproduce.ts';
import { linesIn } from './unzip.ts';

const LISTED_ROWS = 20;

const Line = z.object({
  index: z.int32().min(0),
  files: z.array(SizedFile).optional(),
  error: z.unknown().optional(),
});

/** An output and its files as one text, in which every digit and the order of keys count. */
function bitsOf(
  output: unknown,
  files: readonly SizedFile[] | null | undefined,
  ignore: readonly string[],
): string {
  const listed = (files ?? []).map(({ name, hash }) => [name, hash]);
  return withoutIgnored(writeValue(output), ignore) + JSON.stringify(listed);
}

/** The rows that have an output in the archive. */
async function* expectedOf(
  backend: Backend,
  bag: BagRow,
  hash: string,
): AsyncGenerator<{ index: number; bits: string }> {
  for await (const lines of linesIn(await backend.files.read(hash), lineChars(backend.limits))) {
    for (const line of lines) {
      try {
        const { index, files, error } = Line.parse(JSON.parse(line));
        if (!error)
          yield {
            index,
            bits: bitsOf((readWritten(line) as WrittenObject).output, files, bag.ignore),
          };
      } catch {
        throw new Refusal(
          "The archive's results are damaged, so nothing can be compared with them.",
        );
      }
    }
  }
}

const figure = (count: number): string => count.toLocaleString('en-US');

function verdictOf(
  bag: BagRow,
  { same, different, missing, indexes }: Omit<Comparison, 'message'>,
): string {
  const { version, mendedRows = 0 } = bag.origin.expected ?? {};
  const all = figure(same + different + missing);
  const ignored = bag.ignore.length > 0 ? `, apart from ${bag.ignore.join(', ')}` : '';
  if (same + different + missing === 0) return 'The archive has no outputs to compare.';
  if (different + missing === 0)
    return `Every output has the same bits as in the archive${ignored}: ${all} of ${all}.`;
  const rows = indexes.join(', ') + (different > indexes.length ? ', …' : '');
  return [
    `Outputs with the same bits as in the archive${ignored}: ${figure(same)} of ${all}.`,
    different > 0 && `Different, or failed here: ${figure(different)} (index ${rows}).`,
    missing > 0 && `Not ended here: ${figure(missing)}.`,
    different > 0 &&
      mendedRows > 0 &&
      `An earlier app gave ${figure(mendedRows)} of the archive's results, and here the latest ran them all.`,
    different > 0 && `The archive was written by Tabgrid ${version}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export async function compareWithArchive(backend: Backend, bagId: number): Promise<Comparison> {
  const bag = await findBag(backend.db, bagId);
  const { expected } = bag.origin;
  if (!expected) throw new Refusal(`Bag ${bagId} was not made from an archive.`, 'not-found');
  const reader = new TaskReader(backend, bag);
  const found = { same: 0, different: 0, missing: 0, indexes: [] as number[] };
  let page = new Map<number, StoredTask>();
  for await (const { index, bits } of expectedOf(backend, bag, expected.hash)) {
    if (!page.has(index))
      page = new Map((await reader.page(undefined, index)).map((task) => [task.index, task]));
    const task = page.get(index);
    if (task?.state !== 'done' && task?.state !== 'failed') found.missing += 1;
    else if (
      task.output !== null &&
      bitsOf(readWritten(task.output), task.files, bag.ignore) === bits
    )
      found.same += 1;
    else if (found.different++ < LISTED_ROWS) found.indexes.push(index);
  }
  const counts = { ...found, isSame: found.same > 0 && found.different + found.missing === 0 };
  return { ...counts, message: verdictOf(bag, counts) };
}
