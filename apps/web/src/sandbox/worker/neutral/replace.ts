// biome-ignore lint/suspicious/noExplicitAny: each built-in has a signature of its own.
export type Method = (this: any, ...args: any[]) => any;

/** Sets members of a built-in, hidden from `for…in` as the originals are. */
export function define(target: object, members: object): void {
  for (const [name, member] of Object.entries(Object.getOwnPropertyDescriptors(members))) {
    Object.defineProperty(target, name, { ...member, enumerable: false });
  }
}

/** Replaces a method by what `make` builds from it, in a browser that has the method. */
export function wrap(target: object, name: string, make: (original: Method) => Method): void {
  const original = Reflect.get(target, name);
  if (original) define(target, { [name]: make(original) });
}

/** Replaces a constructor by one that sees its arguments first. `call` is for a use without `new`. */
export function wrapConstructor(
  owner: object,
  name: string,
  convert: (args: unknown[]) => unknown[],
  call?: () => unknown,
): void {
  wrap(owner, name, (original) => {
    function replacement(...args: unknown[]): unknown {
      if (new.target) return Reflect.construct(original, convert(args), new.target);
      return call ? call() : original(...convert(args));
    }
    Object.defineProperties(replacement, Object.getOwnPropertyDescriptors(original));
    define(original.prototype, { constructor: replacement });
    return replacement;
  });
}
