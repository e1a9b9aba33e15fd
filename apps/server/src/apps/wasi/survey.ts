// Finds where a function can spend unbounded time: its loops, its calls and its bulk copies.
import binaryen from 'binaryen';

type Ref = binaryen.ExpressionRef;

/** A function's body or a loop's, less the loops inside it. */
export interface Stretch {
  expression: Ref;
  /** How many instructions it has. */
  size: number;
  loops: Stretch[];
  callees: Set<string>;
  callsIndirectly: boolean;
  /** Its `memory.copy` and `memory.fill`. */
  bulk: Ref[];
}

const OPERANDS = new Set(
  `children operands condition ifTrue ifFalse body value target ptr left right delta vec shift a b c
  dest source size tuple`.split(/\s+/),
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
  if (id === binaryen.CallId) stretch.callees.add((info as binaryen.CallInfo).target);
  if (id === binaryen.CallIndirectId) stretch.callsIndirectly = true;
  if (id === binaryen.MemoryCopyId || id === binaryen.MemoryFillId) stretch.bulk.push(expression);
  for (const [field, value] of Object.entries(info)) {
    if (!OPERANDS.has(field)) continue;
    for (const child of [value].flat())
      if (child && typeof child === 'number') visit(child, stretch);
  }
}

export function survey(expression: Ref): Stretch {
  const stretch: Stretch = {
    expression,
    size: 0,
    loops: [],
    callees: new Set(),
    callsIndirectly: false,
    bulk: [],
  };
  visit(expression, stretch);
  return stretch;
}

/** The stretch, and every loop inside it. */
export function within(stretch: Stretch): Stretch[] {
  return [stretch, ...stretch.loops.flatMap(within)];
}

/** Functions of which every cycle of calls passes through at least one. */
export function recursionPoints(bodies: ReadonlyMap<string, Stretch>): Set<string> {
  const points = new Set<string>();
  const entered = new Set<string>();
  const left = new Set<string>();
  function enter(name: string): void {
    const body = bodies.get(name);
    if (!body || left.has(name)) return;
    if (entered.has(name)) return void points.add(name);
    entered.add(name);
    for (const { callees, callsIndirectly } of within(body)) {
      if (callsIndirectly) points.add(name);
      for (const callee of callees) enter(callee);
    }
    left.add(name);
  }
  for (const name of bodies.keys()) enter(name);
  return points;
}
