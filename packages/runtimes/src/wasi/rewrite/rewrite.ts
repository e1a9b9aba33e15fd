// Makes a module one that the adapter can run in steps, save between them, and trust to trap.
// docs/scientist/wasi.md says what it adds. `../adapter/process.ts` is the other side of its imports and exports.
import { type Bytes, join, leb, listed, named, signedLeb, sized } from './bytes.ts';
import { planCalls } from './calls.ts';
import { decode } from './decode.ts';
import { helpersOf } from './helpers.ts';
import { mayUseNull, planLayout } from './layout.ts';
import { mendMismatches } from './mismatches.ts';
import {
  type Bounds,
  HEADER_BYTES,
  itemAt,
  KINDS,
  type Module,
  readModule,
  type Signature,
  section,
  signatureOf,
} from './module.ts';
import { I32, I64, i32, op, VOID, zeroOf } from './opcodes.ts';
import { ADDED_IMPORTS, addedGlobal, type Plan, RESULT_SLOTS, renumbered } from './plan.ts';
import { type Written, writeFunction } from './write-function.ts';

export interface Options {
  /** False leaves addresses as they are, for a system interface that knows nothing of the guard. */
  guardsNull?: boolean;
}

const ADDED_SIGNATURES: Signature[] = [
  { params: [I32, I32], results: [] },
  { params: [], results: [I32] },
];

/** Reads every function once, with nothing lowered, to learn what the others must know of it. */
function planFor(module: Module, defined: number[], { guardsNull = true }: Options): Plan {
  const blank: Plan = {
    module,
    guardBytes: 0,
    conductOf: () => ({ suspends: false, throws: false, burns: false }),
    planOf: () => ({ keepsFuel: false, weight: 0 }),
  };
  const facts = new Map(defined.map((func) => [func, decode(blank, func).facts]));
  const { stack, guardBytes } = planLayout(module, [...facts.values()]);
  return {
    module,
    stack,
    guardBytes: guardsNull && !mayUseNull(module) ? guardBytes : 0,
    ...planCalls(module, facts),
  };
}

export function boundsBytes({
  least,
  most,
  is64,
}: Pick<Bounds, 'least' | 'most'> & { is64?: boolean }): number[] {
  return [
    (is64 ? 4 : 0) + Number(most !== undefined),
    ...leb(least),
    ...(most === undefined ? [] : leb(most)),
  ];
}

function globalsOf(
  { module, stack, guardBytes }: Plan,
  slotCount: number,
): { all: Bytes[]; exported: [string, number][] } {
  const variable = (type: number, init = zeroOf(type)): number[] => [type, 1, ...init, op.end];
  const all = [
    ...module.globals.map(({ type, isMutable, init }) => [type, Number(isMutable), ...init]),
    ...[I32, I32, I32, I64].map((type) => variable(type)),
    variable(I32, i32(stack?.limit ?? 0)),
    ...Array.from({ length: RESULT_SLOTS + slotCount }, () => variable(I64)),
    [I32, 0, ...i32(guardBytes), op.end],
  ];
  const exported: [string, number][] = [
    ...module.globals.flatMap(({ isMutable }, at): [string, number][] =>
      isMutable ? [[`global:${at}`, at]] : [],
    ),
    ...(['state', 'fuel', 'limit'] as const).map((name): [string, number] => [
      name,
      addedGlobal(module, name),
    ]),
    ...(stack ? [['stack', stack.global] as [string, number]] : []),
    ['guard', all.length - 1],
  ];
  return { all, exported };
}

export function rewrite(bytes: Uint8Array, options: Options = {}): Uint8Array {
  const module = readModule(bytes);
  mendMismatches(module);
  const defined = module.bodies.map((_, at) => module.imports.length + at);
  const plan = planFor(module, defined, options);
  const types = [...module.types];
  const added = new Map<string, number>();
  function typeOf(signature: Signature): number {
    const key = JSON.stringify(signature);
    const index = added.get(key) ?? types.push(signature) - 1;
    added.set(key, index);
    return index;
  }
  const written = defined.map((func): Written & { func: number } => {
    const { tree, facts } = decode(plan, func);
    const { results } = signatureOf(module, func);
    const resultType =
      results.length > 1 ? signedLeb(typeOf({ params: [], results })) : [results[0] ?? VOID];
    return { func, ...writeFunction(plan, func, tree, resultType, Math.max(1, facts.cost)) };
  });
  const slotCount = written.reduce((most, each) => Math.max(most, each.slotCount), 0);
  const nameOf = (func: number): string | undefined => module.names.functions.get(func);
  const functions: { type: number; body: Bytes; name?: string; resumes?: number }[] = [
    ...written.map(({ func, body }) => ({
      type: itemAt(module.functions, func),
      body,
      name: nameOf(func),
    })),
    ...helpersOf(module, slotCount).map(({ signature, ...rest }) => ({
      type: typeOf(signature),
      ...rest,
    })),
    ...written.flatMap(({ func, twin }) =>
      twin
        ? {
            type: typeOf({ params: [], results: [] }),
            body: twin,
            name: nameOf(func),
            resumes: func,
          }
        : [],
    ),
  ];
  const first = module.imports.length + ADDED_IMPORTS.length;
  const imports = [
    ...module.imports.map(
      ({ module: from, name }, func) => [from, name, itemAt(module.functions, func)] as const,
    ),
    ...ADDED_IMPORTS.map(
      (name, at) => ['tabgrid', name, typeOf(itemAt(ADDED_SIGNATURES, at))] as const,
    ),
  ];
  const globals = globalsOf(plan, slotCount);
  const exports = [
    ...module.exports
      .filter(
        ({ kind, name }) => kind !== 'tag' && (!name.startsWith('tabgrid:') || kind === 'function'),
      )
      .map((each) =>
        each.kind === 'function' ? { ...each, index: renumbered(module, each.index) } : each,
      ),
    ...globals.exported.map(([name, index]) => ({
      name: `tabgrid:${name}`,
      kind: 'global' as const,
      index,
    })),
    ...functions.flatMap(({ resumes }, at) =>
      resumes === undefined
        ? []
        : { name: `tabgrid:resume:${resumes}`, kind: 'function' as const, index: first + at },
    ),
  ];
  const segment = (offset: number, content: Bytes): Bytes =>
    join([[0, ...i32(offset), op.end], content]);
  const sections: [number, Bytes[]][] = [
    [
      section.type,
      types.map(({ params, results }) => join([[0x60], sized(params), sized(results)])),
    ],
    [
      section.import,
      imports.map(([from, name, type]) => join([named(from), named(name), [0, ...leb(type)]])),
    ],
    [section.function, functions.map(({ type }) => leb(type))],
    [
      section.table,
      module.tables.map(({ type, least, most }) => [type, ...boundsBytes({ least, most })]),
    ],
    [section.memory, module.memories.map(({ least, most }) => boundsBytes({ least, most }))],
    [section.global, globals.all],
    [
      section.export,
      exports.map(({ name, kind, index }) =>
        join([named(name), [KINDS.indexOf(kind), ...leb(index)]]),
      ),
    ],
    [
      section.element,
      module.elements.map((each) =>
        segment(each.offset, listed(each.functions.map((func) => leb(renumbered(module, func))))),
      ),
    ],
    [section.code, functions.map(({ body }) => sized(body))],
    [
      section.data,
      module.data.map(({ offset, bytes: content }) =>
        segment(offset - plan.guardBytes, sized(content)),
      ),
    ],
  ];
  const names = functions.flatMap(({ name }, at) =>
    name === undefined ? [] : [join([leb(first + at), named(name)])],
  );
  return join([
    bytes.subarray(0, HEADER_BYTES),
    ...sections.map(([id, items]) => join([[id], sized(listed(items))])),
    // The names of functions, for the messages of traps.
    join([[section.custom], sized(join([named('name'), [1], sized(listed(names))]))]),
  ]);
}
