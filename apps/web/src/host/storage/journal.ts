import type { Database, Schema } from './database.ts';

const STORES = ['identity', 'tally', 'leases', 'checkpoints', 'outbox'] as const;
type Store = (typeof STORES)[number];
type Change = { store: Store; key: string; value: Schema[Store]['value'] | undefined };

/**
 * Writes behind the host, one transaction at a time. Changes made together commit together, and
 * thousands of tiny tasks a second share a few transactions.
 */
export class Journal {
  readonly #database: Database;
  readonly #pending = new Map<string, Change>();
  #writing = false;

  constructor(database: Database) {
    this.#database = database;
  }

  /** `undefined` deletes the record. */
  set<S extends Store>(store: S, key: string, value: Schema[S]['value'] | undefined): void {
    this.#pending.set(`${store}/${key}`, { store, key, value });
    if (this.#writing) return;
    this.#writing = true;
    queueMicrotask(async () => {
      while (this.#pending.size > 0) await this.flush();
      this.#writing = false;
    });
  }

  /** Starts writing what is pending now, without waiting for an earlier transaction. */
  async flush(): Promise<void> {
    const changes = [...this.#pending.values()];
    this.#pending.clear();
    try {
      const transaction = this.#database.transaction(STORES, 'readwrite');
      const requests = changes.map(({ store, key, value }) => {
        const records = transaction.objectStore(store);
        return value === undefined ? records.delete(key) : records.put(value, key);
      });
      transaction.commit();
      await Promise.all([...requests, transaction.done]);
    } catch (error) {
      // The host works from memory. All that is lost is what a reload would have resumed.
      console.warn('Tabgrid could not save its work in this browser.', error);
    }
  }
}
