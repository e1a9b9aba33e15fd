// A new worker for each task would cost 40 ms. So the built-ins are recorded once, and put back
// after each task. That runs while they are still changed, so it uses only what it took beforehand.
import { memberOf, RecordedObject } from './recorded-object.ts';

const { apply, defineProperty, deleteProperty, getPrototypeOf, ownKeys, preventExtensions } =
  Reflect;
const { hasOwn } = Object;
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

/** The calls that can change a member without assigning to it. */
const DEFINERS: [owner: object, name: string][] = [
  [Object, 'defineProperty'],
  [Object, 'defineProperties'],
  [Reflect, 'defineProperty'],
  [Object.prototype, '__defineGetter__'],
  [Object.prototype, '__defineSetter__'],
];

export class BuiltIns {
  /** The global object's is the first. */
  readonly #records: RecordedObject[] = [];
  readonly #seen = new Set<unknown>();
  readonly #isSeen = this.#seen.has.bind(this.#seen);
  readonly #see = this.#seen.add.bind(this.#seen);
  #wasRedefined = false;

  /** Checking all of a browser's globals would take too long, so each is watched from its first use. */
  constructor() {
    const unnamed = unnamedBuiltIns();
    for (const [owner, name] of DEFINERS) this.#noticeCalls(owner, name);
    for (const name of Object.getOwnPropertyNames(global)) this.#awaitUse(name);
    this.#watch(global);
    for (const each of unnamed) this.#watch(each);
  }

  /** False if a change cannot be undone, as when the app froze a built-in. */
  restore(): boolean {
    for (let at = 0; at < this.#records.length; at++) {
      const record = this.#records[at] as RecordedObject;
      if (!this.#wasRedefined && record.seemsUnchanged()) continue;
      if (!record.restore()) return false;
    }
    this.#wasRedefined = false;
    // `RegExp.$1` and its kin hold the last match.
    /(?:)/.test('');
    return true;
  }

  #noticeCalls(owner: object, name: string): void {
    const isMethod = name.startsWith('__');
    const value = new Proxy(memberOf(owner, name).value, {
      apply: (original, receiver, args) => {
        this.#wasRedefined ||= this.#isSeen(isMethod ? receiver : args[0]);
        return apply(original, receiver, args);
      },
    });
    defineProperty(owner, name, { value });
  }

  #awaitUse(name: string): void {
    const member = memberOf(global, name);
    if (!member.configurable || !member.writable || member.value === global) return;
    const reveal = (): unknown => {
      this.#watch(member.value);
      this.#records[0]?.amend(name, member);
      // V8 takes a global for a constant only if it has had no other value.
      deleteProperty(global, name);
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
    // Methods are too many to check, so they take no new members.
    if (isFunction && ownKeys(object).length <= 2 && !hasOwn(object, 'prototype')) {
      preventExtensions(object);
      return;
    }
    const record = new RecordedObject(object);
    this.#records[this.#records.length] = record;
    for (let at = 0; at < record.values.length; at++) this.#watch(record.values[at]);
    this.#watch(getPrototypeOf(object));
  }
}
