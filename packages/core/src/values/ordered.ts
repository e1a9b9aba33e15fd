// JavaScript lists an object's whole-number keys first, and sorted. These objects keep their order.

const targets = new WeakMap<object, object>();

/** A plain object, behind a proxy only where JavaScript would list its keys in another order. */
export function inOrder<Value>(
  entries: readonly (readonly [string, Value])[],
): Record<string, Value> {
  const object = Object.fromEntries(entries);
  const keys = new Set<string | symbol>(entries.map(([key]) => key));
  const listed = Object.keys(object);
  if ([...keys].every((key, at) => key === listed[at])) return object;
  const proxy = new Proxy(object, {
    ownKeys: () => [...keys],
    defineProperty(target, key, property): boolean {
      const isDefined = Reflect.defineProperty(target, key, property);
      if (isDefined) keys.add(key);
      return isDefined;
    },
    deleteProperty(target, key): boolean {
      const isGone = Reflect.deleteProperty(target, key);
      if (isGone) keys.delete(key);
      return isGone;
    },
  });
  targets.set(proxy, object);
  return proxy;
}

/** The plain object behind one of those proxies. */
export function behindOrder(value: unknown): object | undefined {
  return targets.get(value as object);
}
