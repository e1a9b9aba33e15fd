import { inOrder, isNumeric, numeralOf, Refusal, readWritten, type Written } from '@tabgrid/core';
import type { ParquetParsers, SchemaElement, SchemaTree } from 'hyparquet';
import { asFloat } from './numbers.ts';
import { type InputRecord, readRecords } from './records.ts';
import type { Rules } from './rules.ts';
import { type InputFile, quote, type TaskInput } from './task-input.ts';

/** A row group is held in memory, so it may unpack to `fileBytes` divided by this. */
const HELD_SHARE = 2;
const RUN_ROWS = 5_000;
const EXACT_DIGITS = 15;

/** As ISO 8601, with every digit of the second's fraction. */
function timestamp(ticks: bigint, digits: number): string {
  const perSecond = 10n ** BigInt(digits);
  const part = ((ticks % perSecond) + perSecond) % perSecond;
  const whole = new Date(1000 * Number((ticks - part) / perSecond)).toISOString().slice(0, -5);
  return whole + `.${String(part).padStart(digits, '0')}`.replace(/\.?0*$/, '');
}

const parsers: Partial<ParquetParsers> = {
  timestampFromMilliseconds: (ticks) => timestamp(ticks, 3),
  timestampFromMicroseconds: (ticks) => timestamp(ticks, 6),
  timestampFromNanoseconds: (ticks) => timestamp(ticks, 9),
  dateFromDays: (days) => new Date(days * 86_400_000).toISOString().split('T')[0],
  jsonFromBytes: (bytes) => readWritten(new TextDecoder().decode(bytes)),
};

function leavesOf({ element, children }: SchemaTree): SchemaElement[] {
  return children.length === 0 ? [element] : children.flatMap(leavesOf);
}

function readerOf(column: SchemaTree, file: string): (cell: unknown) => Written {
  const leaves = leavesOf(column);
  const refuse = (fault: string): never => {
    throw new Refusal(`${file}, column ${quote(column.element.name)}: ${fault}. Store it as text.`);
  };
  const kinds = leaves.map((leaf) => leaf.logical_type?.type ?? leaf.converted_type ?? leaf.type);
  if (kinds.some((kind) => /^TIME(?!STAMP)|BSON|INTERVAL/.test(kind ?? ''))) {
    refuse(`a task cannot be given its type, ${kinds.join()}`);
  }
  const isFloat = kinds.every((kind) => /FLOAT|DOUBLE/.test(kind ?? ''));
  const isUtc = leaves.every(
    ({ logical_type: type }) => type?.type === 'TIMESTAMP' && type.isAdjustedToUTC,
  );
  const decimal = leaves.find((leaf) => leaf.converted_type === 'DECIMAL');
  const largest = decimal ? 10 ** (EXACT_DIGITS - (decimal.scale ?? 0)) : undefined;

  return function read(cell: unknown): Written {
    if (cell instanceof Uint8Array) return refuse('a task cannot be given bytes');
    if (typeof cell === 'bigint') return numeralOf(String(cell));
    if (isNumeric(cell)) {
      if (largest && Math.abs(Number(cell)) >= largest)
        refuse('a decimal has more digits than a number holds');
      return isFloat ? asFloat(cell) : cell;
    }
    if (typeof cell === 'string') return isUtc ? `${cell}Z` : cell;
    if (typeof cell !== 'object' || cell === null) return (cell as boolean | undefined) ?? null;
    if (Array.isArray(cell) || ArrayBuffer.isView(cell)) return Array.from(cell as unknown[], read);
    return inOrder(Object.entries(cell).map(([key, inner]) => [key, read(inner)]));
  };
}

async function* recordsIn(
  { name, path }: InputFile,
  { limits }: Rules,
): AsyncGenerator<InputRecord[]> {
  const library = await import('hyparquet');
  const { compressors } = await import('hyparquet-compressors');
  const file = await library.asyncBufferFromFile(path);
  const metadata = await library.parquetMetadataAsync(file);
  if (metadata.num_rows > limits.tasksPerBag) {
    throw Refusal.overLimit(`${name}: the number of tasks`, 'tasksPerBag', limits.tasksPerBag);
  }
  const columns = library.parquetSchema(metadata).children;
  const names = columns.map(({ element }) => element.name);
  // pandas stores its row labels under this name.
  const keys = names.map((key) =>
    key === '__index_level_0__' && !names.includes('row') ? 'row' : key,
  );
  const readers = columns.map((column) => readerOf(column, name));
  let rowStart = 0;
  for (const group of metadata.row_groups) {
    if (Number(group.total_byte_size) * HELD_SHARE > limits.fileBytes) {
      const what = `${name}: ${HELD_SHARE} times the unpacked size of a row group`;
      throw Refusal.overLimit(what, 'fileBytes', limits.fileBytes);
    }
    const rowEnd = rowStart + Number(group.num_rows);
    let rows: unknown[][] = [];
    const onComplete = (all: unknown[][]): void => {
      rows = all;
    };
    await library.parquetRead({
      file,
      metadata,
      compressors,
      parsers,
      utf8: false,
      rowStart,
      rowEnd,
      onComplete,
    });
    for (let from = 0; from < rows.length; from += RUN_ROWS) {
      yield rows.slice(from, from + RUN_ROWS).map((cells, at) => ({
        where: `${name}, row ${rowStart + from + at + 1}`,
        value: inOrder(readers.map((read, nth) => [keys[nth] ?? '', read(cells[nth])])),
      }));
    }
    rowStart = rowEnd;
  }
}

export async function* readParquet(file: InputFile, rules: Rules): AsyncGenerator<TaskInput[]> {
  try {
    yield* readRecords(() => recordsIn(file, rules), file.name, rules);
  } catch (error) {
    if (error instanceof Refusal || 'syscall' in (error as Error)) throw error;
    throw new Refusal(
      `${file.name} is not a readable Parquet file: ${quote((error as Error).message)}.`,
    );
  }
}
