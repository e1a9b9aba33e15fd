import type { GraphNode, Task } from '../ledger/records.ts';
import { Refusal } from '../refusal.ts';

export interface Place {
  readonly node: GraphNode;
  /** The most ancestors that it has in one line. */
  readonly stage: number;
  /** It is on the one path of the greatest cost that was chosen as critical. */
  readonly critical: boolean;
}

interface Vertex {
  readonly index: number;
  readonly children: number[];
  unplaced: number;
  stage: number;
  pathCost: number;
  /** The child through which `pathCost` runs. */
  heir?: Vertex;
}

type Parents = readonly (readonly number[])[];

const NAMES_SHOWN = 10;

/** Every unplaced task has an unplaced parent, so following those parents must lead to a cycle. */
function cycleAmong(vertices: readonly Vertex[], parents: Parents): number[] {
  const isUnplaced = (index: number): boolean => (vertices[index]?.unplaced ?? 0) > 0;
  const seenAt = new Map<number, number>();
  let index = vertices.findIndex((vertex) => vertex.unplaced > 0);
  while (!seenAt.has(index)) {
    seenAt.set(index, seenAt.size);
    index = parents[index]?.find(isUnplaced) ?? index;
  }
  return [...seenAt.keys()].slice(seenAt.get(index));
}

function cycleRefusal(cycle: readonly number[], nameOf: (index: number) => string): Refusal {
  const names = cycle.slice(0, NAMES_SHOWN).map(nameOf);
  const more = cycle.length > NAMES_SHOWN ? [`${cycle.length - NAMES_SHOWN} more`] : [];
  const loop = [...names, ...more, names[0]].join(' after ');
  return new Refusal(
    `The tasks wait for each other in a cycle: ${loop}. Remove one of these links.`,
  );
}

/** Each task's place, from the distinct parents and the cost of each. Refuses a cycle. */
export function placeTasks(
  parents: Parents,
  costs: ArrayLike<number>,
  nameOf: (index: number) => string,
): Place[] {
  const vertices = parents.map(
    (own, index): Vertex => ({ index, children: [], unplaced: own.length, stage: 0, pathCost: 0 }),
  );
  const at = (index: number): Vertex => vertices[index] as Vertex;
  for (const [index, own] of parents.entries()) for (const p of own) at(p).children.push(index);

  const order = vertices.filter((vertex) => vertex.unplaced === 0);
  for (const vertex of order) {
    for (const child of vertex.children.map(at)) {
      child.stage = Math.max(child.stage, vertex.stage + 1);
      if (--child.unplaced === 0) order.push(child);
    }
  }
  if (order.length < vertices.length) throw cycleRefusal(cycleAmong(vertices, parents), nameOf);

  const costliest = (among: readonly Vertex[]): Vertex | undefined =>
    among.reduce((best, each) => (each.pathCost > (best?.pathCost ?? 0) ? each : best), among[0]);
  for (const vertex of order.toReversed()) {
    vertex.heir = costliest(vertex.children.map(at));
    vertex.pathCost = (costs[vertex.index] ?? 0) + (vertex.heir?.pathCost ?? 0);
  }
  const critical = new Set<number>();
  const roots = order.filter((vertex) => vertex.stage === 0);
  for (let vertex = costliest(roots); vertex; vertex = vertex.heir) critical.add(vertex.index);

  return vertices.map(({ index, children, pathCost, stage }) => ({
    node: { children, pathCost },
    stage,
    critical: critical.has(index),
  }));
}

export function refuseCycle(parents: Parents, nameOf: (index: number) => string): void {
  placeTasks(parents, [], nameOf);
}

/** How a workflow's task starts out. Its bag must count it among the blocked if it has parents. */
export function startOf(
  node: GraphNode,
  parents: readonly number[],
): Pick<Task, 'node' | 'state' | 'unmetParents'> {
  return { node, state: parents.length > 0 ? 'blocked' : 'waiting', unmetParents: parents.length };
}
