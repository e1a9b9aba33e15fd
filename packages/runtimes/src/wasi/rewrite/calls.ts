// Who calls whom. A call through a pointer may reach any function of its signature in the table.
import type { Facts } from './decode.ts';
import { itemAt, type Module } from './module.ts';
import { type Callee, type Conduct, type Plan, signatureKey } from './plan.ts';
import { STACK_BUDGET_BYTES } from './write-function.ts';

type Edges = Map<Callee, Set<Callee>>;

/** A frame of an engine's first compiler, at its largest. */
const FRAME_BYTES = 64;
const SLOT_BYTES = 16;

function link(edges: Edges, from: Callee, to: Callee): void {
  edges.set(from, (edges.get(from) ?? new Set<Callee>()).add(to));
}

function withCallers(some: Iterable<Callee>, callers: Edges): Set<Callee> {
  const all = new Set(some);
  for (const callee of all) for (const caller of callers.get(callee) ?? []) all.add(caller);
  return all;
}

/** Every cycle of calls passes through one of these functions. */
function recursionPoints(callees: Edges): Set<Callee> {
  const points = new Set<Callee>();
  const entered = new Set<Callee>();
  const left = new Set<Callee>();
  function enter(callee: Callee, caller: Callee): void {
    if (left.has(callee)) return;
    if (entered.has(callee)) return void points.add(typeof callee === 'string' ? caller : callee);
    entered.add(callee);
    for (const next of callees.get(callee) ?? []) enter(next, callee);
    left.add(callee);
  }
  for (const callee of callees.keys()) enter(callee, callee);
  return points;
}

/** `facts` are those of the functions that the module defines, by their numbers. */
export function planCalls(
  module: Module,
  facts: Map<number, Facts>,
): Pick<Plan, 'conductOf' | 'planOf'> {
  const [callees, callers]: [Edges, Edges] = [new Map(), new Map()];
  const edges: [Callee, Callee][] = [
    ...[...facts].flatMap(([func, each]) =>
      [...each.callees].map((callee): [Callee, Callee] => [func, callee]),
    ),
    ...module.elements.flatMap(({ functions }) =>
      functions.map((func): [Callee, Callee] => [
        signatureKey(module, itemAt(module.functions, func)),
        func,
      ]),
    ),
  ];
  for (const [from, to] of edges) {
    link(callees, from, to);
    link(callers, to, from);
  }
  const those = (test: (each: Facts) => boolean): Callee[] =>
    [...facts].filter(([, each]) => test(each)).map(([func]) => func);
  const points = recursionPoints(callees);
  const keeping = new Set([...points, ...those(({ hasLoops, hasBulk }) => hasLoops || hasBulk)]);
  const imports = module.imports.map((_, func) => func);
  const switches = imports.filter((func) => module.imports[func]?.module === 'tabgrid');
  const suspending = withCallers(
    [...points, ...switches, ...those(({ hasLoops }) => hasLoops)],
    callers,
  );
  const throwing = withCallers(
    those(({ throws }) => throws),
    callers,
  );
  // The host charges for a system call.
  const burning = withCallers([...keeping, ...imports], callers);

  const leading = withCallers(points, callers);
  const weights = new Map<Callee, number>();
  /** The most of the engine's stack that lies between this call and the next recursion point. */
  function weightOf(callee: Callee): number {
    const known = weights.get(callee);
    if (known !== undefined) return known;
    const own =
      typeof callee === 'string' ? 0 : FRAME_BYTES + SLOT_BYTES * (facts.get(callee)?.slots ?? 0);
    weights.set(callee, own);
    const onward = [...(callees.get(callee) ?? [])].filter(
      (next) => leading.has(next) && !points.has(next),
    );
    const weight = own + onward.reduce<number>((most, next) => Math.max(most, weightOf(next)), 0);
    weights.set(callee, weight);
    return weight;
  }
  return {
    conductOf: (callee): Conduct => ({
      suspends: suspending.has(callee),
      throws: throwing.has(callee),
      burns: burning.has(callee),
    }),
    planOf: (func) => ({
      keepsFuel: keeping.has(func),
      weight: points.has(func) ? Math.min(weightOf(func), STACK_BUDGET_BYTES / 2) : 0,
    }),
  };
}
