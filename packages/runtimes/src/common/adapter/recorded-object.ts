// One built-in as it was before any task. This code runs while the built-ins are still changed, so it
// uses only what it took beforehand, and no method of an array.
const { defineProperty, deleteProperty, getOwnPropertyDescriptor, getPrototypeOf } = Reflect;
const { isExtensible, ownKeys, setPrototypeOf } = Reflect;
const { getOwnPropertySymbols, hasOwn, is, keys: enumerableKeys } = Object;

const ACCESSOR = Symbol();

export function memberOf(object: object, key: PropertyKey): PropertyDescriptor {
  // With no prototype, a `get` that an app adds to `Object.prototype` is not taken for its own.
  return { __proto__: null, ...getOwnPropertyDescriptor(object, key) } as PropertyDescriptor;
}

export class RecordedObject {
  readonly #object: Record<PropertyKey, unknown>;
  readonly #prototype: object | null;
  readonly #extensible: boolean;
  readonly #keys: PropertyKey[];
  readonly #members = { __proto__: null } as unknown as Record<PropertyKey, PropertyDescriptor>;
  /** What each key holds. */
  readonly values: unknown[] = [];
  readonly #assignable: number;

  constructor(object: object) {
    this.#object = object as Record<PropertyKey, unknown>;
    this.#prototype = getPrototypeOf(object);
    this.#extensible = isExtensible(object);
    this.#keys = ownKeys(object);
    this.#assignable = this.#countAssignable();
    for (let at = 0; at < this.#keys.length; at++) {
      const key = this.#keys[at] as PropertyKey;
      this.#note(at, memberOf(object, key));
    }
  }

  /** From now on, this is what the key should hold. */
  amend(key: PropertyKey, member: PropertyDescriptor): void {
    for (let at = 0; at < this.#keys.length; at++)
      if (this.#keys[at] === key) this.#note(at, member);
  }

  /** Sees whatever assignment and `delete` can do, at a third of the cost of reading descriptors. */
  seemsUnchanged(): boolean {
    const object = this.#object;
    const keys = this.#keys;
    const { values } = this;
    for (let at = 0; at < keys.length; at++) {
      const key = keys[at] as PropertyKey;
      if (values[at] === ACCESSOR ? !hasOwn(object, key) : !is(object[key], values[at]))
        return false;
    }
    return (
      this.#countAssignable() === this.#assignable &&
      getPrototypeOf(object) === this.#prototype &&
      isExtensible(object) === this.#extensible
    );
  }

  /** False if a change cannot be undone. */
  restore(): boolean {
    const object = this.#object;
    let whole =
      isExtensible(object) === this.#extensible && setPrototypeOf(object, this.#prototype);
    const present = ownKeys(object);
    for (let at = 0; at < present.length; at++) {
      const key = present[at] as PropertyKey;
      if (!(key in this.#members)) whole &&= deleteProperty(object, key);
    }
    for (let at = 0; at < this.#keys.length; at++) {
      const key = this.#keys[at] as PropertyKey;
      whole &&= defineProperty(object, key, this.#members[key] as PropertyDescriptor);
    }
    return whole;
  }

  #note(at: number, member: PropertyDescriptor): void {
    this.#members[this.#keys[at] as PropertyKey] = member;
    this.values[at] = 'value' in member ? member.value : ACCESSOR;
  }

  /** An assignment can add only an enumerable key or a symbol. */
  #countAssignable(): number {
    return enumerableKeys(this.#object).length + getOwnPropertySymbols(this.#object).length;
  }
}
