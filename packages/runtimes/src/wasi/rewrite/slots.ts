// Values of any type as 64-bit slots, in which a frame is saved. A vector takes two.
import { Unsupported } from './bytes.ts';
import { F32, F64, I32, I64, op, simd, V128 } from './opcodes.ts';

const TO_BITS: Record<number, number[][]> = {
  [I32]: [[op.extendU]],
  [I64]: [[]],
  [F32]: [[op.f32Bits, op.extendU]],
  [F64]: [[op.f64Bits]],
  [V128]: [0, 1].map((lane) => [op.simd, simd.extract64, lane]),
};
const OF_BITS: Record<number, number[][]> = {
  [I32]: [[op.wrap]],
  [I64]: [[]],
  [F32]: [[op.wrap, op.f32OfBits]],
  [F64]: [[op.f64OfBits]],
  [V128]: [
    [op.simd, simd.splat64],
    [op.simd, simd.replace64, 1],
  ],
};

/** For each of a value's slots, the code that makes it from the value. */
export function toSlots(type: number): number[][] {
  const parts = TO_BITS[type];
  if (parts) return parts;
  throw new Unsupported('it keeps references in its locals');
}

/** The code that makes a value, where `slot` gives the code that pushes each of its slots. */
export function fromSlots(type: number, slot: (at: number) => number[]): number[] {
  return (OF_BITS[type] ?? []).flatMap((convert, at) => [...slot(at), ...convert]);
}
