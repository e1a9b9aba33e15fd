// Finds where a function can spend unbounded time: its loops, its calls and its bulk copies.
import binaryen from 'binaryen';

type Ref = binaryen.ExpressionRef;

/** A function's body or a loop's, less the loops inside it. */
export interface Stretch {
  expression: Ref;
  /** How many instructions it has. */
  size: number;
  loops: Stretch[];
  /** Functions by name, and for a call through a pointer, its signature. */
  callees: Set<string>;
  /** Its `memory.copy` and `memory.fill`. */
  bulk: Ref[];
  labels: Set<string>;
  /** `redirectable` is absent for a return, a table of branches, or a branch with a value. */
  branches: { label: string; redirectable?: Ref }[];
}

const OPERANDS = new Set(
  `children operands condition ifTrue ifFalse body value target ptr left right delta vec shift a b c
  dest source size tuple catchBodies`.split(/\s+/),
);
/** Binaryen can describe neither `nop` nor `unreachable`. */
const LEAVES = [
  binaryen.ConstId,
  binaryen.LocalGetId,
  binaryen.GlobalGetId,
  binaryen.NopId,
  binaryen.UnreachableId,
];
const TABLE_WRITES = [binaryen.TableSetId, binaryen.TableGrowId];

/** Starts with a NUL, which no function's name holds. */
export function signature(params: readonly binaryen.Type[], result: binaryen.Type): string {
  return `\0${params}:${result}`;
}

export const isSignature = (callee: string): boolean => callee.startsWith('\0');

function note(expression: Ref, info: binaryen.ExpressionInfo, stretch: Stretch): void {
  const { id } = info;
  if (id === binaryen.CallId) stretch.callees.add((info as binaryen.CallInfo).target);
  if (id === binaryen.CallIndirectId) {
    const { operands, type } = info as binaryen.CallIndirectInfo;
    stretch.callees.add(signature(operands.map(binaryen.getExpressionType), type));
  }
  if (id === binaryen.MemoryCopyId || id === binaryen.MemoryFillId) stretch.bulk.push(expression);
  if (id === binaryen.BlockId) {
    const { name } = info as binaryen.BlockInfo;
    if (name) stretch.labels.add(name);
  }
  if (id === binaryen.BreakId) {
    const { name, value } = info as binaryen.BreakInfo;
    stretch.branches.push({ label: name, redirectable: value ? undefined : expression });
  }
  if (id === binaryen.SwitchId) {
    const { names, defaultName } = info as binaryen.SwitchInfo;
    for (const label of new Set([...names, defaultName ?? ''])) stretch.branches.push({ label });
  }
  if (id === binaryen.ReturnId) stretch.branches.push({ label: '' });
}

function visit(expression: Ref, stretch: Stretch): void {
  const id = binaryen.getExpressionId(expression);
  stretch.size++;
  if (LEAVES.includes(id)) return;
  if (TABLE_WRITES.includes(id)) throw new Error('it changes its function table as it runs');
  const info = binaryen.getExpressionInfo(expression);
  if (id === binaryen.LoopId) {
    stretch.loops.push({ ...survey((info as binaryen.LoopInfo).body), expression });
    return;
  }
  note(expression, info, stretch);
  for (const child of operandsIn(info)) visit(child, stretch);
}

function operandsIn(info: binaryen.ExpressionInfo): Ref[] {
  return Object.entries(info)
    .flatMap(([field, value]) => (OPERANDS.has(field) ? value : []))
    .filter((child) => child && typeof child === 'number');
}

export function childrenOf(expression: Ref): Ref[] {
  const isLeaf = LEAVES.includes(binaryen.getExpressionId(expression));
  return isLeaf ? [] : operandsIn(binaryen.getExpressionInfo(expression));
}

export function survey(expression: Ref): Stretch {
  const stretch: Stretch = {
    expression,
    size: 0,
    loops: [],
    callees: new Set(),
    bulk: [],
    labels: new Set(),
    branches: [],
  };
  visit(expression, stretch);
  return stretch;
}

/** The stretch, and every loop inside it. */
export function within(stretch: Stretch): Stretch[] {
  return [stretch, ...stretch.loops.flatMap(within)];
}
