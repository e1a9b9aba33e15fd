// A new worker for each task would cost 40 ms. So the built-ins are recorded once, and put back
// after each task. That runs while they are still changed, so it uses only what it took beforehand.
const { defineProperty, deleteProperty, getOwnPropertyDescriptor, getPrototypeOf } = Reflect;
const { isExtensible, ownKeys, preventExtensions, setPrototypeOf } = Reflect;
const { hasOwn, is } = Object;
const global = globalThis;

/** What an app reaches by syntax alone or by a call's result, without naming a global. */
function unnamedBuiltIns(): unknown[] {
  const functions = [function* () {}, async function* () {}, async () => {}];
  const iterables = [[], '', new Map(), new Set(), ''.matchAll(/./g)];
  const samples = [...functions, ...iterables.map((each) => each[Symbol.iterator]())];
  return [
    ...[Object, String, Number, Boolean, Symbol, BigInt, Array, RegExp, Promise, Map, Set],
    ...[TypeError, RangeError, SyntaxError, ReferenceError, Uint8Array, ArrayBuffer],
    ...[global.crypto, global.performance],
    ...samples.map(getPrototypeOf),
  ];
}

interface Recorded {
  object: object;
  prototype: object | null;
  extensible: boolean;
  keys: PropertyKey[];
  members: Record<PropertyKey, PropertyDescriptor>;
}

function memberOf(object: object, key: PropertyKey): PropertyDescriptor {
  // With no prototype, a `get` that an app adds to `Object.prototype` is not taken for its own.
  return { __proto__: null, ...getOwnPropertyDescriptor(object, key) } as PropertyDescriptor;
}

function isUnchanged(now: PropertyDescriptor | undefined, then: PropertyDescriptor): boolean {
  if (!now || now.configurable !== then.configurable || now.enumerable !== then.enumerable) {
    return false;
  }
  if (then.writable === undefined) return now.get === then.get && now.set === then.set;
  return now.writable === then.writable && is(now.value, then.value);
}

function putBack({ object, prototype, extensible, keys, members }: Recorded): boolean {
  let whole = isExtensible(object) === extensible && setPrototypeOf(object, prototype);
  for (let at = 0; at < keys.length; at++) {
    const key = keys[at] as PropertyKey;
    const member = members[key] as PropertyDescriptor;
    if (isUnchanged(getOwnPropertyDescriptor(object, key), member)) continue;
    whole &&= defineProperty(object, key, member);
  }
  const present = ownKeys(object);
  if (present.length === keys.length) return whole;
  for (let at = 0; at < present.length; at++) {
    const key = present[at] as PropertyKey;
    if (!(key in members)) whole &&= deleteProperty(object, key);
  }
  return whole;
}

export class BuiltIns {
  readonly #records: Recorded[] = [];
  readonly #seen = new Set<unknown>();
  readonly #isSeen = this.#seen.has.bind(this.#seen);
  readonly #see = this.#seen.add.bind(this.#seen);

  /** Checking all of a browser's globals would take too long, so each is watched from its first use. */
  constructor() {
    const unnamed = unnamedBuiltIns();
    for (const name of Object.getOwnPropertyNames(global)) this.#awaitUse(name);
    this.#watch(global);
    for (const each of unnamed) this.#watch(each);
  }

  /** False if a change cannot be undone, as when the app froze a built-in. */
  restore(): boolean {
    for (let at = 0; at < this.#records.length; at++) {
      if (!putBack(this.#records[at] as Recorded)) return false;
    }
    // `RegExp.$1` and its kin hold the last match.
    /(?:)/.test('');
    return true;
  }

  #awaitUse(name: string): void {
    const member = memberOf(global, name);
    if (!member.configurable || !member.writable || member.value === global) return;
    const reveal = (): unknown => {
      this.#watch(member.value);
      (this.#records[0] as Recorded).members[name] = member;
      defineProperty(global, name, member);
      return member.value;
    };
    defineProperty(global, name, {
      get: reveal,
      set(value: unknown): void {
        reveal();
        (global as Record<string, unknown>)[name] = value;
      },
    });
  }

  #watch(value: unknown): void {
    const isFunction = typeof value === 'function';
    if (!(isFunction || (typeof value === 'object' && value)) || this.#isSeen(value)) return;
    this.#see(value);
    const object = value as object;
    const keys = ownKeys(object);
    // Methods are too many to check, so they take no new members.
    if (isFunction && keys.length <= 2 && !hasOwn(object, 'prototype')) {
      preventExtensions(object);
      return;
    }
    const members = { __proto__: null } as unknown as Recorded['members'];
    const prototype = getPrototypeOf(object);
    const extensible = isExtensible(object);
    this.#records[this.#records.length] = { object, prototype, extensible, keys, members };
    for (let at = 0; at < keys.length; at++) {
      const key = keys[at] as PropertyKey;
      members[key] = memberOf(object, key);
      this.#watch(members[key].value);
    }
    this.#watch(prototype);
  }
}
