/**
 * A small value that must outlast a page that is closing. A browser may abort the IndexedDB
 * transactions of such a page, even committed ones, but `localStorage` is written at once.
 * Where the browser refuses `localStorage`, a note is never found.
 */
export class Note<Value> {
  readonly #key: string;

  constructor(key: string) {
    this.#key = key;
  }

  read(): Value | undefined {
    try {
      return JSON.parse(localStorage[this.#key]);
    } catch {
      return undefined;
    }
  }

  /** `undefined` removes the note. */
  write(value: Value | undefined): void {
    try {
      if (value === undefined) localStorage.removeItem(this.#key);
      else localStorage.setItem(this.#key, JSON.stringify(value));
    } catch {
      // IndexedDB is given the same news, and nearly always keeps it.
    }
  }
}
