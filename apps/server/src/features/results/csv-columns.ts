import type { Json } from '@tabgrid/core';

type JsonObject = { [key: string]: Json };

/** Keeps a bag whose every output has keys of its own from making an endless table. */
const MAX_KEYS = 1_000;

function isObject(value: Json): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The columns that one side of the results takes: a column a key, and one for all else. */
export class Side {
  readonly name: 'input' | 'output';
  readonly keys = new Set<string>();
  hasRest = false;

  constructor(name: 'input' | 'output') {
    this.name = name;
  }

  see(value: Json): void {
    if (!isObject(value)) {
      this.hasRest = true;
      return;
    }
    for (const key of Object.keys(value)) {
      if (this.keys.size < MAX_KEYS) this.keys.add(key);
      else if (!this.keys.has(key)) this.hasRest = true;
    }
  }

  /** Whether the columns seen so far have room for all of the value. */
  holds(value: Json): boolean {
    if (!isObject(value)) return this.hasRest;
    if (this.hasRest && this.keys.size === MAX_KEYS) return true;
    return Object.keys(value).every((key) => this.keys.has(key));
  }

  cells(value: Json | undefined): (Json | undefined)[] {
    const fields = new Map(value !== undefined && isObject(value) ? Object.entries(value) : []);
    const cells = [...this.keys].map((key) => fields.get(key));
    if (!this.hasRest) return cells;
    if (value === undefined || !isObject(value)) return [...cells, value];
    const rest = [...fields].filter(([key]) => !this.keys.has(key));
    return [...cells, rest.length > 0 ? Object.fromEntries(rest) : undefined];
  }
}

/** Distinct names for all columns. A key whose name is taken gets its side in front. */
export function headerOf(sides: Side[], last: string[]): string[] {
  const restOf = (side: Side): string[] => (side.hasRest ? [side.name] : []);
  const taken = new Set(['index', ...sides.flatMap(restOf), ...last]);
  const claim = (side: Side, key: string): string => {
    let name = key;
    while (name === '' || taken.has(name)) name = `${side.name}.${name}`;
    taken.add(name);
    return name;
  };
  const middle = sides.flatMap((side) => [
    ...[...side.keys].map((key) => claim(side, key)),
    ...restOf(side),
  ]);
  return ['index', ...middle, ...last];
}
