// A function's code as a tree. Only what has to do with labels, locals or calls has a node of its own.

/** Compared by identity. `live` holds a bit for each local that is read after a branch to it. */
export interface Label {
  live: bigint;
}

export const newLabel = (): Label => ({ live: 0n });

/** A place where the function can be left and later entered again. Ids count from 1, in the code's order. */
export interface Site {
  id: number;
  live: bigint;
}

export interface Construct {
  kind: 'block' | 'loop' | 'if';
  label: Label;
  /** As it is encoded. */
  type: number[];
  body: Node[];
  otherwise?: Node[];
  /** The id of the last site inside, or 0 if it has none. For an `if`, also that of its first arm. */
  lastSite: number;
  lastOfBody?: number;
  /** Where a loop is left when the fuel has run out, and what each turn costs. */
  poll?: Site & { cost: number };
}

export type Node =
  | Construct
  | { kind: 'code'; bytes: number[] }
  | { kind: 'get' | 'set' | 'tee'; local: number }
  | { kind: 'br' | 'brIf'; label: Label }
  | { kind: 'brTable'; labels: Label[] }
  /** Follows a call that may end by an exception, by being suspended, or by both. */
  | { kind: 'afterCall'; handler?: Label; site?: Site };

export interface Tree {
  /** The types of the parameters, and then of the other locals. */
  locals: number[];
  body: Node[];
  /** A branch to `exit` returns. One to `unwind` leaves by an exception. */
  exit: Label;
  unwind: Label;
  /** Where a recursive function is left before it starts. */
  entry?: Site;
  siteCount: number;
  /** Locals that are never live at a site, by their use. */
  scratch(use: string, type: number): number;
  /** The locals that take a call's results, as their type and their position among the results. */
  results: Map<number, [type: number, position: number]>;
}
