import { Backlog } from './backlog.ts';
import type { BrowserStore } from './browser-store.ts';
import { ONLY, type Schema } from './database.ts';
import type { Recalled } from './recall.ts';

const STORES = ['identity', 'tally', 'leases', 'checkpoints', 'deliveries', 'outbox'] as const;
const AFTER_FAILURE_MS = 1000;
/** Long enough for a result to be reported and acknowledged. */
const LATER_MS = 2000;

type Store = (typeof STORES)[number];
type Change = { store: Store; key: string; value: Schema[Store]['value'] | undefined };

/** Writes behind the host, one transaction at a time. Changes made together commit together. */
export class Journal {
  readonly #storage: BrowserStore;
  readonly #pending = new Map<string, Change>();
  /** Every record that should be stored. */
  readonly #whole = new Map<string, Change>();
  readonly #later = new Backlog<Change>(LATER_MS, (change) => this.#record(change));
  readonly #open = new AbortController();
  /** A write has failed or storage was emptied, so the next write replaces everything. */
  #stale = false;
  #writing = false;

  constructor(
    storage: BrowserStore,
    { identity, held, checkpoints, deliveries, outbox }: Recalled,
  ) {
    this.#storage = storage;
    this.#note('identity', ONLY, identity);
    for (const record of held) this.#note('leases', record.lease.attemptId, record);
    for (const [attemptId, saved] of checkpoints) this.#note('checkpoints', attemptId, saved);
    for (const [attemptId, result] of deliveries) this.#note('deliveries', attemptId, result);
    for (const report of outbox) this.#note('outbox', report.attemptId, report);
    storage.onReopen(() => {
      this.#stale = true;
      this.#writeSoon();
    }, this.#open.signal);
  }

  /** `undefined` deletes the record. */
  set<S extends Store>(store: S, key: string, value: Schema[S]['value'] | undefined): void {
    this.#later.withdraw(`${store}/${key}`);
    // A record may depend on an earlier one, as a checkpoint does on its lease.
    if (value !== undefined) this.catchUp();
    this.#record({ store, key, value });
  }

  /** For a record that is cheap to lose. If it is deleted soon, it never reaches storage. */
  setLater<S extends Store>(store: S, key: string, value: Schema[S]['value']): void {
    this.#later.add(`${store}/${key}`, { store, key, value });
  }

  /** Writes what was left for later. */
  catchUp(): void {
    this.#later.release();
  }

  /** Starts the last write now, without waiting for an earlier one. */
  close(): void {
    this.catchUp();
    this.#open.abort();
    void this.#flush();
  }

  #record({ store, key, value }: Change): void {
    if (this.#open.signal.aborted) return;
    if (value === undefined && !this.#whole.has(`${store}/${key}`)) return;
    this.#note(store, key, value);
    this.#pending.set(`${store}/${key}`, { store, key, value });
    this.#writeSoon();
  }

  #note(store: Store, key: string, value: Change['value']): void {
    if (value === undefined) this.#whole.delete(`${store}/${key}`);
    else this.#whole.set(`${store}/${key}`, { store, key, value });
  }

  #writeSoon(): void {
    if (this.#writing) return;
    this.#writing = true;
    queueMicrotask(async () => {
      while ((this.#pending.size > 0 || this.#stale) && !this.#open.signal.aborted) {
        if (await this.#flush()) continue;
        await new Promise((resolve) => setTimeout(resolve, AFTER_FAILURE_MS));
      }
      this.#writing = false;
    });
  }

  /** False when not all was written. The host works from memory, and only a reload would know. */
  async #flush(): Promise<boolean> {
    const replace = this.#stale;
    const changes = [...(replace ? this.#whole : this.#pending).values()];
    this.#pending.clear();
    this.#stale = false;
    if (await this.#write(changes, replace)) return true;
    // Checkpoints and result files are large, and must not keep a result out of a nearly full store.
    const vital = [...this.#whole.values()].filter(
      ({ store }) => store !== 'checkpoints' && store !== 'deliveries',
    );
    if (!(await this.#write(vital, true))) this.#stale = true;
    return false;
  }

  #write(changes: Change[], replace: boolean): Promise<boolean> {
    const written = this.#storage.use(async (database) => {
      const transaction = database.transaction(STORES, 'readwrite');
      const requests: Promise<unknown>[] = [transaction.done];
      try {
        if (replace)
          requests.push(...STORES.map((store) => transaction.objectStore(store).clear()));
        for (const { store, key, value } of changes) {
          const records = transaction.objectStore(store);
          requests.push(value === undefined ? records.delete(key) : records.put(value, key));
        }
        transaction.commit();
      } catch (error) {
        void Promise.allSettled(requests);
        transaction.abort();
        throw error;
      }
      // Only the transaction's own error says that the quota is full.
      await Promise.all(requests).catch((error) => Promise.reject(transaction.error ?? error));
    });
    return written.then(
      () => true,
      () => false,
    );
  }
}
