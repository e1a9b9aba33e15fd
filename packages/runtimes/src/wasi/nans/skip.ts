// Steps over the parts of any valid module, whatever features of WebAssembly it uses.
import type { Reader } from '../rewrite/bytes.ts';
import { isVectorAccess, op, vectorImmediateBytes } from '../rewrite/opcodes.ts';

const [FUNCTION, STRUCT, ARRAY, GROUP, FINAL, SUBTYPE] = [0x60, 0x5f, 0x5e, 0x4e, 0x4f, 0x50];
const [OBJECTS, ATOMICS] = [0xfb, 0xfe];

/** How many numbers follow each opcode. */
const counts = (...rows: [count: number, codes: number[]][]): Map<number, number> =>
  new Map(rows.flatMap(([count, codes]) => codes.map((code) => [code, count])));

// biome-ignore format: a table.
const PLAIN = counts(
  [1, [0x07, 0x08, 0x09, 0x0c, 0x0d, 0x10, 0x12, 0x14, 0x15, 0x18, 0x20, 0x21, 0x22, 0x23, 0x24]],
  [1, [0x25, 0x26, 0x3f, 0x40, 0x41, 0x42, 0xd0, 0xd2, 0xd5, 0xd6]],
  [2, [0x11, 0x13]],
);
const OF_MISC = counts([1, [9, 11, 13, 15, 16, 17]], [2, [8, 10, 12, 14]]);
const OF_OBJECTS = counts(
  [1, [0, 1, 6, 7, 11, 12, 13, 14, 16, 20, 21, 22, 23]],
  [2, [2, 3, 4, 5, 8, 9, 10, 17, 18, 19]],
  [4, [24, 25]],
);

function skipNumbers(reader: Reader, count = 0): void {
  for (let left = count; left > 0; left--) reader.number();
}

/** The type of a value or of a block. */
export function skipType(reader: Reader): void {
  const first = reader.bytes[reader.at];
  skipNumbers(reader, first === 0x63 || first === 0x64 ? 2 : 1);
}

function skipAddress(reader: Reader): void {
  const namesMemory = reader.number() & 64;
  skipNumbers(reader, namesMemory ? 2 : 1);
}

/** Steps over what follows an opcode. Returns the second opcode of an instruction that has a prefix. */
export function skipImmediates(reader: Reader, code: number): number | undefined {
  if (code >= OBJECTS) return skipPrefixed(reader, code);
  if (code >= 0x28 && code <= 0x3e) skipAddress(reader);
  else if (code === op.f32Const || code === op.f64Const) reader.run(code === op.f32Const ? 4 : 8);
  else if ((code >= op.block && code <= op.if) || code === op.try) skipType(reader);
  else if (code === op.brTable) skipNumbers(reader, reader.number() + 1);
  else if (code === op.typedSelect) reader.list(() => skipType(reader));
  else if (code === op.tryTable) {
    skipType(reader);
    reader.list(() => skipNumbers(reader, reader.byte() < 2 ? 2 : 1));
  } else skipNumbers(reader, PLAIN.get(code));
  return undefined;
}

function skipPrefixed(reader: Reader, prefix: number): number {
  const code = reader.number();
  if (prefix === op.simd) {
    if (isVectorAccess(code)) skipAddress(reader);
    reader.run(vectorImmediateBytes(code));
  } else if (prefix !== ATOMICS) {
    skipNumbers(reader, (prefix === op.misc ? OF_MISC : OF_OBJECTS).get(code));
  } else if (code === 3) reader.byte();
  else skipAddress(reader);
  return code;
}

/** Reads an entry of the type section. Returns how many parameters each of its types has. */
export function parameterCounts(reader: Reader): number[] {
  const kind = reader.byte();
  const skipTypes = (): number => reader.list(() => skipType(reader)).length;
  const skipField = (): void => {
    skipType(reader);
    reader.byte();
  };
  if (kind === GROUP) return reader.list(() => parameterCounts(reader)).flat();
  if (kind === FINAL || kind === SUBTYPE) {
    skipNumbers(reader, reader.number());
    return parameterCounts(reader);
  }
  if (kind === FUNCTION) {
    const parameters = skipTypes();
    skipTypes();
    return [parameters];
  }
  if (kind === STRUCT) reader.list(skipField);
  else if (kind === ARRAY) skipField();
  else throw new RangeError('it has an unknown kind of type');
  return [0];
}
