import dagre from '@dagrejs/dagre';

export interface Point {
  x: number;
  y: number;
}

export interface Layout {
  width: number;
  height: number;
  /** Each box's centre. */
  centres: Point[];
  edges: { from: number; to: number; points: Point[] }[];
}

/** Stages run from left to right. `after` lists each box's parents. */
export function layOut(after: number[][], box: { width: number; height: number }): Layout {
  const graph = new dagre.graphlib.Graph();
  graph.setGraph({ rankdir: 'LR', nodesep: 8, edgesep: 4, ranksep: 56, marginx: 4, marginy: 4 });
  const links = after.flatMap((parents, to) => parents.map((from) => ({ from, to })));
  // Given in reverse, the first rows come out at the top.
  for (const at of [...after.keys()].reverse()) graph.setNode(String(at), { ...box });
  for (const { from, to } of links.toReversed()) graph.setEdge(String(from), String(to), {});
  dagre.layout(graph);
  const { width = 0, height = 0 } = graph.graph();
  return {
    width,
    height,
    centres: after.map((_, at) => graph.node(String(at))),
    edges: links.map((link) => ({
      ...link,
      points: graph.edge(String(link.from), String(link.to)).points,
    })),
  };
}
