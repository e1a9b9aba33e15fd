// The instructions that the rewriter writes, and the operands of those that it only copies.
import { leb, signedLeb } from './bytes.ts';

export const [I32, I64, F32, F64, V128, FUNCREF, EXNREF, VOID] = [
  0x7f, 0x7e, 0x7d, 0x7c, 0x7b, 0x70, 0x69, 0x40,
] as const;

export const op = {
  unreachable: 0x00,
  nop: 0x01,
  block: 0x02,
  loop: 0x03,
  if: 0x04,
  else: 0x05,
  try: 0x06,
  catch: 0x07,
  throw: 0x08,
  rethrow: 0x09,
  throwRef: 0x0a,
  end: 0x0b,
  br: 0x0c,
  brIf: 0x0d,
  brTable: 0x0e,
  return: 0x0f,
  call: 0x10,
  callIndirect: 0x11,
  returnCall: 0x12,
  returnCallIndirect: 0x13,
  delegate: 0x18,
  catchAll: 0x19,
  drop: 0x1a,
  select: 0x1b,
  typedSelect: 0x1c,
  tryTable: 0x1f,
  localGet: 0x20,
  localSet: 0x21,
  localTee: 0x22,
  globalGet: 0x23,
  globalSet: 0x24,
  memorySize: 0x3f,
  memoryGrow: 0x40,
  i32Const: 0x41,
  i64Const: 0x42,
  f32Const: 0x43,
  f64Const: 0x44,
  i32Eqz: 0x45,
  i32Eq: 0x46,
  i32Ne: 0x47,
  i32LtS: 0x48,
  i32GtU: 0x4b,
  i32LeU: 0x4d,
  i64Eqz: 0x50,
  i64LtS: 0x53,
  i32Add: 0x6a,
  i32Sub: 0x6b,
  i32Or: 0x72,
  i32ShrU: 0x76,
  i64Sub: 0x7d,
  i64Or: 0x84,
  i64Shl: 0x86,
  i64ShrU: 0x88,
  wrap: 0xa7,
  extendS: 0xac,
  extendU: 0xad,
  f32Bits: 0xbc,
  f64Bits: 0xbd,
  f32OfBits: 0xbe,
  f64OfBits: 0xbf,
  refNull: 0xd0,
  refIsNull: 0xd1,
  misc: 0xfc,
  simd: 0xfd,
} as const;

export const simd = { splat64: 18, extract64: 29, replace64: 30 } as const;

export const get = (local: number): number[] => [op.localGet, ...leb(local)];
export const set = (local: number): number[] => [op.localSet, ...leb(local)];
export const tee = (local: number): number[] => [op.localTee, ...leb(local)];
export const getGlobal = (global: number): number[] => [op.globalGet, ...leb(global)];
export const setGlobal = (global: number): number[] => [op.globalSet, ...leb(global)];
export const call = (func: number): number[] => [op.call, ...leb(func)];
export const i32 = (value: number): number[] => [op.i32Const, ...signedLeb(value | 0)];
export const i64 = (value: number): number[] => [op.i64Const, ...signedLeb(value)];

export function zeroOf(type: number): number[] {
  if (type === I32 || type === I64) return type === I32 ? i32(0) : i64(0);
  if (type === V128) return [...i64(0), op.simd, simd.splat64];
  if (type === F32) return [...i32(0), op.f32OfBits];
  return type === F64 ? [...i64(0), op.f64OfBits] : [op.refNull, type];
}

/** How many operands an instruction takes, and the type that it leaves. */
export type Shape = readonly [pops: number, push: number];

/** Each row holds from its opcode up to the next row's. */
function table(end: number, ...rows: [from: number, ...Shape][]): (Shape | undefined)[] {
  const shapes: (Shape | undefined)[] = [];
  for (const [at, [from, ...shape]] of rows.entries()) {
    for (let code = from; code < (rows[at + 1]?.[0] ?? end); code++) shapes[code] = shape;
  }
  return shapes;
}

// biome-ignore format: a table.
export const NUMERIC = table(
  0xc5,
  [0x45, 1, I32], [0x46, 2, I32], [0x50, 1, I32], [0x51, 2, I32], [0x67, 1, I32], [0x6a, 2, I32],
  [0x79, 1, I64], [0x7c, 2, I64], [0x8b, 1, F32], [0x92, 2, F32], [0x99, 1, F64], [0xa0, 2, F64],
  [0xa7, 1, I32], [0xac, 1, I64], [0xb2, 1, F32], [0xb7, 1, F64], [0xbc, 1, I32], [0xbd, 1, I64],
  [0xbe, 1, F32], [0xbf, 1, F64], [0xc0, 1, I32], [0xc2, 1, I64],
);

/** A store leaves nothing. */
// biome-ignore format: a table.
export const ACCESSES = table(
  0x3f,
  [0x28, 1, I32], [0x29, 1, I64], [0x2a, 1, F32], [0x2b, 1, F64], [0x2c, 1, I32], [0x30, 1, I64],
  [0x36, 2, VOID],
);

/** It ends before relaxed SIMD, whose results differ between processors. */
// biome-ignore format: a table.
export const VECTOR = table(
  256,
  [0, 1, V128], [11, 2, VOID], [12, 0, V128], [13, 2, V128], [15, 1, V128], [21, 1, I32],
  [23, 2, V128], [24, 1, I32], [26, 2, V128], [27, 1, I32], [28, 2, V128], [29, 1, I64],
  [30, 2, V128], [31, 1, F32], [32, 2, V128], [33, 1, F64], [34, 2, V128], [77, 1, V128],
  [78, 2, V128], [82, 3, V128], [83, 1, I32], [84, 2, V128], [88, 2, VOID], [92, 1, V128],
  [99, 1, I32], [101, 2, V128], [103, 1, V128], [107, 2, V128], [116, 1, V128], [118, 2, V128],
  [122, 1, V128], [123, 2, V128], [124, 1, V128], [130, 2, V128], [131, 1, I32], [133, 2, V128],
  [135, 1, V128], [139, 2, V128], [148, 1, V128], [149, 2, V128], [160, 1, V128], [163, 1, I32],
  [167, 1, V128], [171, 2, V128], [192, 1, V128], [195, 1, I32], [199, 1, V128], [203, 2, V128],
  [224, 1, V128], [228, 2, V128], [236, 1, V128], [240, 2, V128], [248, 1, V128],
);

export const isVectorAccess = (code: number): boolean => code <= 11 || (code >= 84 && code <= 93);

/** How many bytes follow a vector instruction, after the address of an access. */
export function vectorImmediateBytes(code: number): number {
  if (code === 12 || code === 13) return 16;
  return Number((code >= 21 && code <= 34) || (code >= 84 && code <= 91));
}
