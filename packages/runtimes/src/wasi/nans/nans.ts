// The NaN that `0.0 / 0.0` makes is negative on x86 and positive on ARM, and WebAssembly allows both.
// That sign reaches a task's checkpoints, its files and what `printf` writes. So a host whose
// processor differs from x86 adds a check after each arithmetic instruction of a module.
import { type Bytes, join, leb, listed, named, Reader, sized } from '../rewrite/bytes.ts';
import { HEADER_BYTES, itemAt, section, sectionsOf } from '../rewrite/module.ts';
import { F32, F64, get, I32, op, set, tee, V128, VOID } from '../rewrite/opcodes.ts';
import { parameterCounts, skipImmediates, skipType } from './skip.ts';

export type Processor = 'x86' | 'arm';

/** A float, or a vector of them. Its `sqrt` comes just before `add`, and `sub`, `mul` and `div` follow. */
interface Shape {
  type: number;
  isDouble: boolean;
  add: number;
  eq: number;
}

const SHAPES: Shape[] = [
  { type: F32, isDouble: false, add: 0x92, eq: 0x5b },
  { type: F64, isDouble: true, add: 0xa0, eq: 0x61 },
  { type: V128, isDouble: false, add: 228, eq: 65 },
  { type: V128, isDouble: true, add: 240, eq: 71 },
];
const [VECTOR_CONSTANT, BITSELECT, ANY_TRUE] = [12, 82, 83];

/** The shape of each arithmetic instruction. Those of vectors are counted from 256. */
const ARITHMETIC = new Map(
  SHAPES.flatMap((shape) =>
    [-1, 0, 1, 2, 3].map((at) => [shape.add + at + (shape.type === V128 ? 256 : 0), shape]),
  ),
);

function nanOf({ type, isDouble }: Shape, processor: Processor): number[] {
  const top = processor === 'x86' ? 0xff : 0x7f;
  const lane = isDouble ? [0, 0, 0, 0, 0, 0, 0xf8, top] : [0, 0, 0xc0, top];
  if (type !== V128) return [isDouble ? op.f64Const : op.f32Const, ...lane];
  return [
    op.simd,
    VECTOR_CONSTANT,
    ...Array(16 / lane.length)
      .fill(lane)
      .flat(),
  ];
}

/**
 * An instruction with its check, which uses three locals from `first`. A result that is NaN becomes
 * the first operand that is NaN, made quiet. If there is none, it becomes the processor's own NaN.
 */
function checked(shape: Shape, code: number, first: number, processor: Processor): number[] {
  const isVector = shape.type === V128;
  const of = (each: number): number[] => (isVector ? [op.simd, ...leb(each)] : [each]);
  const isUnary = code < shape.add;
  const [a, b, result] = [first, isUnary ? first : first + 1, first + 2];
  const unlessNan = (local: number): number[] => [
    ...get(local),
    ...get(local),
    ...of(shape.eq),
    ...(isVector ? of(BITSELECT) : [op.select]),
  ];
  return [
    isUnary ? tee(a) : [...set(b), ...tee(a), ...get(b)],
    [...of(code), ...tee(result), ...get(result), ...of(shape.eq + 1)],
    [...(isVector ? of(ANY_TRUE) : []), op.if, VOID],
    [...get(result), ...nanOf(shape, processor)],
    [...get(b), ...unlessNan(b), ...get(a), ...unlessNan(a)],
    [...tee(a), ...get(a), ...of(shape.add)],
    [...unlessNan(result), ...set(result), op.end, ...get(result)],
  ].flat();
}

function checkBody(body: Uint8Array, parameters: number, processor: Processor): Uint8Array {
  const reader = new Reader(body);
  let locals = parameters;
  const declared = reader.list((): Bytes => {
    const start = reader.at;
    locals += reader.number();
    skipType(reader);
    return body.subarray(start, reader.at);
  });
  const addedTypes: number[] = [];
  const parts: Bytes[] = [];
  let copied = reader.at;
  while (!reader.done) {
    const [start, first] = [reader.at, reader.byte()];
    const code = skipImmediates(reader, first) ?? first;
    const shape = ARITHMETIC.get(first === op.simd ? 256 + code : first);
    if (!shape) continue;
    if (!addedTypes.includes(shape.type)) addedTypes.push(shape.type);
    const scratch = locals + 3 * addedTypes.indexOf(shape.type);
    parts.push(body.subarray(copied, start), checked(shape, code, scratch, processor));
    copied = reader.at;
  }
  const added = addedTypes.map((type) => [3, type]);
  return join([listed([...declared, ...added]), ...parts, body.subarray(copied)]);
}

/** The module, changed so that its arithmetic gives the NaNs of `processor` on any other. */
export function withNansOf(processor: Processor, module: Uint8Array): Uint8Array {
  let ofTypes: number[] = [];
  let ofFunctions: number[] = [];
  const sections = [...sectionsOf(module)].map(([id, content]) => {
    const reader = new Reader(content);
    if (id === section.type) ofTypes = reader.list(() => parameterCounts(reader)).flat();
    if (id === section.function) ofFunctions = reader.list(() => itemAt(ofTypes, reader.number()));
    if (id !== section.code) return join([[id], sized(content)]);
    const bodies = reader
      .list(() => reader.run())
      .map((body, at) => sized(checkBody(body, itemAt(ofFunctions, at), processor)));
    return join([[id], sized(listed(bodies))]);
  });
  return join([module.subarray(0, HEADER_BYTES), ...sections]);
}

/** Whose NaNs the modules that are compiled here make. */
export function processorHere(): Processor {
  const divide = [0, ...get(0), ...get(0), 0x95, op.f32Bits, op.end];
  const entries: [id: number, entry: Bytes][] = [
    [section.type, [0x60, 1, F32, 1, I32]],
    [section.function, [0]],
    [section.export, [...named('divide'), 0, 0]],
    [section.code, sized(divide)],
  ];
  const module = join([
    [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
    ...entries.flatMap(([id, entry]) => [[id], sized(listed([entry]))]),
  ]);
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(module as BufferSource));
  return (exports.divide as (zero: number) => number)(0) < 0 ? 'x86' : 'arm';
}
