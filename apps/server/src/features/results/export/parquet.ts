import {
  isNumeric,
  isSpelledWhole,
  Refusal,
  significantDigits,
  type Written,
  writeValue,
} from '@tabgrid/core';
import type { SchemaElement } from 'hyparquet-writer';
import type { Sheet, SheetCell, SheetWriter } from './sheet.ts';

interface Kind {
  element: Omit<SchemaElement, 'name'>;
  holds(cell: Written): boolean;
  convert(cell: Written): unknown;
}

const DOUBLE_DIGITS = 17;
const GROUP_CELLS = 500_000;
const GROUP_CHARACTERS = 32_000_000;
const TEXT = { type: 'BYTE_ARRAY', converted_type: 'UTF8' } as const;

const wholeOf = (cell: Written): bigint => BigInt(String(cell));

function isWholeWithin(least: bigint, end: bigint): Kind['holds'] {
  return (cell) => {
    if (
      !isNumeric(cell) ||
      !isSpelledWhole(cell) ||
      Object.is(cell, -0) ||
      String(cell).length > 20
    )
      return false;
    return wholeOf(cell) >= least && wholeOf(cell) < end;
  };
}

function isDouble(cell: Written): boolean {
  if (!isNumeric(cell) || typeof cell === 'number') return typeof cell === 'number';
  if (isSpelledWhole(cell)) return Number.isSafeInteger(Number(cell));
  return Number.isFinite(Number(cell)) && significantDigits(cell).length <= DOUBLE_DIGITS;
}

/** A column gets the first kind that holds all of its cells. The last, JSON text, holds anything. */
const KINDS: Kind[] = [
  {
    element: TEXT,
    holds: (cell) => typeof cell === 'string' && !/\p{Cs}/u.test(cell),
    convert: String,
  },
  { element: { type: 'BOOLEAN' }, holds: (cell) => typeof cell === 'boolean', convert: Boolean },
  { element: { type: 'INT64' }, holds: isWholeWithin(-(2n ** 63n), 2n ** 63n), convert: wholeOf },
  {
    element: { type: 'INT64', converted_type: 'UINT_64' },
    holds: isWholeWithin(0n, 2n ** 64n),
    convert: wholeOf,
  },
  { element: { type: 'DOUBLE' }, holds: isDouble, convert: Number },
  { element: TEXT, holds: () => true, convert: (cell) => writeValue(cell) },
];

async function* bytesOf({ header, pages }: Sheet, kinds: Kind[]): AsyncGenerator<Uint8Array> {
  const { ByteWriter, ParquetWriter } = await import('hyparquet-writer');
  const writer = new ByteWriter();
  const fields = kinds.map(
    ({ element }, at): SchemaElement => ({
      ...element,
      name: header[at] ?? '',
      repetition_type: 'OPTIONAL',
    }),
  );
  const file = new ParquetWriter({
    writer,
    schema: [{ name: 'root', num_children: fields.length }, ...fields],
  });
  let group: unknown[][] = [];
  let characters = 0;
  /** Hands over what has been written. The writer's offset in the file goes on. */
  function take(): Uint8Array {
    const bytes = writer.getBytes().slice();
    writer.index = 0;
    return bytes;
  }
  async function endGroup(): Promise<void> {
    const columnData = header.map((name, at) => ({ name, data: group.map((row) => row[at]) }));
    if (group.length > 0) await file.write({ columnData, rowGroupSize: group.length });
    [group, characters] = [[], 0];
  }
  function converted(cell: SheetCell, at: number): unknown {
    if (cell === undefined || cell === null) return null;
    const kind = kinds[at];
    if (!kind?.holds(cell)) throw new Refusal('A result changed during the export.', 'conflict');
    const value = kind.convert(cell);
    if (typeof value === 'string') characters += value.length;
    return value;
  }
  for await (const rows of pages) {
    for (const row of rows) group.push(row.map(converted));
    if (group.length * header.length < GROUP_CELLS && characters < GROUP_CHARACTERS) continue;
    await endGroup();
    yield take();
  }
  await endGroup();
  await file.finish();
  yield take();
}

export function parquetWriter(): SheetWriter {
  const possible = new Map<string, Kind[]>();
  return {
    see(cell, key): void {
      if (cell !== null)
        possible.set(
          key,
          (possible.get(key) ?? KINDS).filter(({ holds }) => holds(cell)),
        );
    },
    write(sheet) {
      const kinds = sheet.keys.map((key) => (possible.get(key) ?? KINDS)[0] as Kind);
      const asJson = sheet.header.filter((_, at) => kinds[at] === KINDS.at(-1));
      const names = asJson
        .slice(0, 5)
        .map((name) => JSON.stringify(name.slice(0, 40)))
        .join(', ');
      const note = `No one type of Parquet holds all the values of ${names}${asJson.length > 5 ? ' and others' : ''}, so they are JSON text.`;
      return { notes: asJson.length > 0 ? [note] : [], bytes: bytesOf(sheet, kinds) };
    },
  };
}
