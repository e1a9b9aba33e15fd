// What is decided about a module as a whole, before its functions are written.
import type { Module } from './module.ts';

/** The values of the global `state`. */
export const [RUNNING, THROWING, SUSPENDING, OVERFLOWED] = [0, 1, 2, 3];

/** How a call of a function, or through a pointer, may end. */
export interface Conduct {
  suspends: boolean;
  throws: boolean;
  burns: boolean;
}

export interface FunctionPlan {
  /** It has loops or bulk copies or is recursive, and so keeps the fuel in a local. */
  keepsFuel: boolean;
  /** For a function on a cycle of calls: about how many bytes of the engine's stack one turn takes. */
  weight: number;
}

/** Functions are numbered as in the module. A call through a pointer goes by its signature's key. */
export type Callee = number | string;

export interface Stack {
  global: number;
  /** The lowest value that the stack pointer may take. */
  limit: number;
}

export interface Plan {
  module: Module;
  conductOf(callee: Callee): Conduct;
  planOf(func: number): FunctionPlan;
  /** Every address is lowered by this many bytes, so that one near NULL falls outside the memory. */
  guardBytes: number;
  stack?: Stack;
}

/** The host's calls that are added: one takes a word of a frame, and the other gives it back. */
export const ADDED_IMPORTS = ['put', 'take'];
const ADDED_GLOBALS = ['state', 'fuel', 'depth', 'exception', 'limit'] as const;
const HELPERS = ['keep', 'takeSlot', 'overflow'] as const;
/** A function's results wait in this many globals for its resumed caller. The slots come after them. */
export const RESULT_SLOTS = 16;

export function addedGlobal(module: Module, name: (typeof ADDED_GLOBALS)[number]): number {
  return module.globals.length + ADDED_GLOBALS.indexOf(name);
}

export const resultGlobal = (module: Module, at: number): number =>
  module.globals.length + ADDED_GLOBALS.length + at;
export const slotGlobal = (module: Module, at: number): number =>
  resultGlobal(module, RESULT_SLOTS + at);

/** A function's number once the imports have been added. */
export function renumbered(module: Module, func: number): number {
  return func < module.imports.length ? func : func + ADDED_IMPORTS.length;
}

export function helper(module: Module, name: (typeof HELPERS)[number]): number {
  return module.functions.length + ADDED_IMPORTS.length + HELPERS.indexOf(name);
}

export function signatureKey(module: Module, type: number): string {
  const { params = [], results = [] } = module.types[type] ?? {};
  return `${params}:${results}`;
}
