// A module's sections, read as far as the rewriter and the checks on submit need them.
import { Reader, Unsupported } from './bytes.ts';
import { EXNREF, I64, op } from './opcodes.ts';

export const section = {
  custom: 0,
  type: 1,
  import: 2,
  function: 3,
  table: 4,
  memory: 5,
  global: 6,
  export: 7,
  start: 8,
  element: 9,
  code: 10,
  data: 11,
  dataCount: 12,
  tag: 13,
} as const;

export const KINDS = ['function', 'table', 'memory', 'global', 'tag'] as const;
export const HEADER_BYTES = 8;

export interface Signature {
  params: number[];
  results: number[];
}

export interface Bounds {
  least: number;
  most?: number;
  is64: boolean;
  isShared: boolean;
}

export interface Global {
  type: number;
  isMutable: boolean;
  /** The instructions of its first value, and that value if it is a whole number. */
  init: Uint8Array;
  value?: number;
}

export interface Module {
  types: Signature[];
  imports: { module: string; name: string; kind: (typeof KINDS)[number] }[];
  /** Each function's type, the imported ones first. */
  functions: number[];
  tables: (Bounds & { type: number })[];
  memories: Bounds[];
  globals: Global[];
  tags: number[];
  exports: { name: string; kind: (typeof KINDS)[number]; index: number }[];
  elements: { offset: number; functions: number[] }[];
  bodies: Uint8Array[];
  data: { offset: number; bytes: Uint8Array }[];
  names: { functions: Map<number, string>; globals: Map<number, string> };
}

/** Each section's id and content. */
export function* sectionsOf(bytes: Uint8Array): Generator<[id: number, content: Uint8Array]> {
  for (const reader = new Reader(bytes.subarray(HEADER_BYTES)); !reader.done; ) {
    yield [reader.byte(), reader.run()];
  }
}

/** A reference to an exception becomes a number: its tag and its payload. */
export function valueType(reader: Reader): number {
  const type = reader.byte();
  if (type === 0x63 || type === 0x64) throw new Unsupported('it uses typed references');
  return type === EXNREF ? I64 : type;
}

export function boundsIn(reader: Reader): Bounds {
  const flags = reader.byte();
  const least = reader.number();
  return {
    least,
    most: flags & 1 ? reader.number() : undefined,
    isShared: (flags & 2) > 0,
    is64: (flags & 4) > 0,
  };
}

function constant(reader: Reader): Pick<Global, 'init' | 'value'> {
  const start = reader.at;
  const code = reader.byte();
  let value: number | undefined;
  if (code === op.i32Const) value = reader.signed() >>> 0;
  else if (code === op.i64Const) value = reader.signed();
  else if (code === op.f32Const || code === op.f64Const) reader.run(code === op.f32Const ? 4 : 8);
  else throw new Unsupported('it has a global or a segment that is not a plain number');
  if (reader.byte() !== op.end) throw new Unsupported('it computes a constant');
  return { init: reader.bytes.subarray(start, reader.at), value };
}

function segmentOffset(reader: Reader): number {
  if (reader.number() !== 0) throw new Unsupported('it fills its memory or its table as it runs');
  return constant(reader).value ?? 0;
}

function readNames(reader: Reader, { names }: Module): void {
  while (!reader.done) {
    const map = { 1: names.functions, 7: names.globals }[reader.byte()];
    const part = new Reader(reader.run());
    if (map) part.list(() => map.set(part.number(), part.name()));
  }
}

function readImports(reader: Reader, module: Module): void {
  for (let count = reader.number(); count > 0; count--) {
    const [from, name, kind = 'tag'] = [reader.name(), reader.name(), KINDS[reader.byte()]];
    module.imports.push({ module: from, name, kind });
    // No other kind is ever provided, so the module will be refused.
    if (kind !== 'function') return;
    module.functions.push(reader.number());
  }
}

function readSection(id: number, reader: Reader, module: Module): void {
  const types = (): number[] => reader.list(() => valueType(reader));
  if (id === section.custom && reader.name() === 'name') readNames(reader, module);
  if (id === section.type) {
    module.types = reader.list(() => {
      if (reader.byte() !== 0x60) throw new Unsupported('it uses garbage-collected types');
      return { params: types(), results: types() };
    });
  }
  if (id === section.function)
    module.functions = module.functions.concat(reader.list(() => reader.number()));
  if (id === section.table)
    module.tables = reader.list(() => ({ type: valueType(reader), ...boundsIn(reader) }));
  if (id === section.global) {
    module.globals = reader.list(() => ({
      type: valueType(reader),
      isMutable: reader.byte() === 1,
      ...constant(reader),
    }));
  }
  if (id === section.tag) module.tags = reader.list(() => reader.byte() + reader.number());
  if (id === section.start) throw new Unsupported('it runs code as it is loaded');
  if (id === section.element) {
    module.elements = reader.list(() => ({
      offset: segmentOffset(reader),
      functions: reader.list(() => reader.number()),
    }));
  }
  if (id === section.code) module.bodies = reader.list(() => reader.run());
  if (id === section.data)
    module.data = reader.list(() => ({ offset: segmentOffset(reader), bytes: reader.run() }));
}

/** Only the imports, the exports and the memories, which any module can be asked for. */
export function readOutline(bytes: Uint8Array): Module {
  const module: Module = {
    types: [],
    imports: [],
    functions: [],
    tables: [],
    memories: [],
    globals: [],
    tags: [],
    exports: [],
    elements: [],
    bodies: [],
    data: [],
    names: { functions: new Map(), globals: new Map() },
  };
  for (const [id, content] of sectionsOf(bytes)) {
    const reader = new Reader(content);
    if (id === section.import) readImports(reader, module);
    if (id === section.memory) module.memories = reader.list(() => boundsIn(reader));
    if (id !== section.export) continue;
    module.exports = reader.list(() => ({
      name: reader.name(),
      kind: KINDS[reader.byte()] ?? 'tag',
      index: reader.number(),
    }));
  }
  return module;
}

export function readModule(bytes: Uint8Array): Module {
  const module = readOutline(bytes);
  for (const [id, content] of sectionsOf(bytes)) readSection(id, new Reader(content), module);
  return module;
}

export function itemAt<Item>(items: readonly Item[], index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`index ${index} is out of range`);
  return item;
}

export function signatureOf(module: Module, func: number): Signature {
  return itemAt(module.types, itemAt(module.functions, func));
}
