/** Records loaded in a transaction, and which of them have changed since. */
export class Tracked<T extends { readonly id: number }> {
  readonly #kind: string;
  readonly #entries = new Map<number, { record: T; stored: string }>();

  constructor(kind: string) {
    this.#kind = kind;
  }

  /** A record that is already here stays as it is, since it may have changed. */
  adopt(record: T): T {
    if (!this.#entries.has(record.id)) {
      this.#entries.set(record.id, { record, stored: JSON.stringify(record) });
    }
    return this.get(record.id);
  }

  get(id: number): T {
    const entry = this.#entries.get(id);
    if (!entry) throw new Error(`${this.#kind} ${id} was not loaded`);
    return entry.record;
  }

  missing(ids: Iterable<number>): number[] {
    return [...new Set(ids)].filter((id) => !this.#entries.has(id));
  }

  changed(): T[] {
    return [...this.#entries.values()]
      .filter(({ record, stored }) => JSON.stringify(record) !== stored)
      .map(({ record }) => record);
  }
}
