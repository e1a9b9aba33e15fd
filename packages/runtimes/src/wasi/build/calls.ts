// Who calls whom. A call through a pointer may reach any function of its signature in the table.
import binaryen from 'binaryen';
import { sum } from 'd3-array';
import { isSignature, type Stretch, signature, survey, within } from './survey.ts';

export interface Calls {
  bodies: Map<string, Stretch>;
  /** Every cycle of calls passes through one of these functions, or through a loop. */
  recursive: Set<string>;
  /** The functions and signatures that may burn fuel, or poll, before they return. */
  burning: Set<string>;
}

type Edges = Map<string, Set<string>>;

function link(edges: Edges, from: string, to: string): void {
  edges.set(from, (edges.get(from) ?? new Set<string>()).add(to));
}

function tableBySignature(module: binaryen.Module): Edges {
  const table: Edges = new Map();
  for (let index = 0; index < module.getNumElementSegments(); index++) {
    const { data } = binaryen.getElementSegmentInfo(module.getElementSegmentByIndex(index));
    for (const name of data.filter(Boolean)) {
      const { params, results } = binaryen.getFunctionInfo(module.getFunction(name));
      link(table, signature(binaryen.expandType(params), results), name);
    }
  }
  return table;
}

function recursionPoints(bodies: Calls['bodies'], table: Edges): Set<string> {
  const points = new Set<string>();
  const entered = new Set<string>();
  const left = new Set<string>();
  function enter(name: string, caller: string): void {
    if (left.has(name)) return;
    if (entered.has(name)) return void points.add(isSignature(name) ? caller : name);
    entered.add(name);
    for (const callee of bodies.get(name)?.callees ?? table.get(name) ?? []) enter(callee, name);
    left.add(name);
  }
  for (const name of bodies.keys()) enter(name, name);
  return points;
}

export function surveyCalls(module: binaryen.Module): Calls {
  const bodies = new Map<string, Stretch>();
  const burning = new Set<string>();
  const callers: Edges = new Map();
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const { name, body } = binaryen.getFunctionInfo(module.getFunctionByIndex(index));
    if (body) bodies.set(name, survey(body));
    // The host charges for a system call.
    else burning.add(name);
  }
  const table = tableBySignature(module);
  const recursive = recursionPoints(bodies, table);
  for (const [kind, names] of table) for (const name of names) link(callers, name, kind);
  for (const [name, body] of bodies) {
    if (body.loops.length > 0 || body.bulk.length > 0 || recursive.has(name)) burning.add(name);
    for (const { callees } of within(body)) for (const each of callees) link(callers, each, name);
  }
  for (const name of burning) for (const caller of callers.get(name) ?? []) burning.add(caller);
  return { bodies, recursive, burning };
}

/** The functions that may be unwound in the middle of a call through a pointer. */
export function unwoundThroughPointers({ bodies, burning }: Calls): string[] {
  const mayUnwind = ({ callees }: Stretch): boolean =>
    [...callees].some((callee) => isSignature(callee) && burning.has(callee));
  return [...bodies].filter(([, body]) => within(body).some(mayUnwind)).map(([name]) => name);
}

/** In a function with more instructions than this, a few more for each call hardly show. */
const SMALL = 2_000;

export function smallRecursive({ bodies, recursive }: Calls): string[] {
  const isOne = ([name, body]: [string, Stretch]): boolean =>
    sum(within(body), ({ size }) => size) < SMALL &&
    (recursive.has(name) || within(body).some(({ callees }) => callees.has(name)));
  return [...bodies].filter(isOne).map(([name]) => name);
}
