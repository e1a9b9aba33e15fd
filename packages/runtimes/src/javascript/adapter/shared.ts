// Makes what `setup` returned the same for every task. Most of it can be frozen. Bytes cannot, so
// they are copied back after each task.

const MUTATORS: [abstract new (...args: never[]) => object, RegExp][] = [
  [Map, /^(set|delete|clear|getOrInsert)/],
  [WeakMap, /^(set|delete|getOrInsert)/],
  [Set, /^(add|delete|clear)/],
  [WeakSet, /^(add|delete)/],
  [Date, /^set/],
];

function refuse(): never {
  throw new TypeError('task.shared is read-only. Change a copy of it, as from structuredClone.');
}

function disarm(value: object): void {
  for (const [kind, mutators] of MUTATORS) {
    if (!(value instanceof kind) || !Object.isExtensible(value)) continue;
    for (const name of Object.getOwnPropertyNames(kind.prototype)) {
      if (mutators.test(name)) Object.defineProperty(value, name, { value: refuse });
    }
  }
}

/** What an object holds beside its properties. */
function contentsOf(value: object): Iterable<unknown> {
  if (value instanceof Map) return [...value.keys(), ...value.values()];
  if (value instanceof Set) return value;
  if (value instanceof WebAssembly.Instance) return [value.exports];
  return value instanceof WebAssembly.Memory ? [value.buffer] : [];
}

/** Returns what undoes the changes that freezing cannot stop. That answers whether it could. */
export function protect(shared: unknown): () => boolean {
  const copies: [bytes: Uint8Array, copy: Uint8Array][] = [];
  const patterns: [RegExp, lastIndex: number][] = [];
  const found = new Set<object>();
  const find = (value: unknown): void => {
    if (typeof value === 'object' && value !== null && value !== globalThis) found.add(value);
  };
  find(shared);
  for (const value of found) {
    if (ArrayBuffer.isView(value)) find(Object.preventExtensions(value).buffer);
    else if (value instanceof RegExp) patterns.push([value, value.lastIndex]);
    else {
      if (value instanceof ArrayBuffer) {
        copies.push([new Uint8Array(value), new Uint8Array(value.slice(0))]);
      }
      const members = Array.isArray(value)
        ? value
        : Reflect.ownKeys(value).map((key) => Object.getOwnPropertyDescriptor(value, key)?.value);
      for (const member of members) find(member);
      for (const item of contentsOf(value)) find(item);
      disarm(value);
      Object.freeze(value);
    }
  }
  return () => {
    for (const [pattern, lastIndex] of patterns) pattern.lastIndex = lastIndex;
    return copies.every(([bytes, copy]) => {
      // The buffer was transferred or resized.
      if (bytes.length !== copy.length) return false;
      bytes.set(copy);
      return true;
    });
  };
}
