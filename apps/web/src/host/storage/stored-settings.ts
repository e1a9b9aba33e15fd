import type { BrowserStore } from './browser-store.ts';
import { ONLY, type Settings } from './database.ts';

export function readSettings(storage: BrowserStore): Promise<Settings | undefined> {
  return storage.use((database) => database.get('settings', ONLY)).catch(() => undefined);
}

/** Settings that cannot be stored still hold until the page closes. */
export class StoredSettings {
  readonly #storage: BrowserStore;
  readonly #current: () => Settings;
  /** Whether those in storage may be older than the current ones. */
  behind = false;

  constructor(storage: BrowserStore, current: () => Settings) {
    this.#storage = storage;
    this.#current = current;
    storage.onReopen(() => this.write());
  }

  read(): Promise<Settings | undefined> {
    return readSettings(this.#storage);
  }

  write(): void {
    const stored = this.#storage.use((database) => {
      const transaction = database.transaction('settings', 'readwrite');
      const written = transaction.store.put(this.#current(), ONLY);
      // Left to commit by itself, it would be lost to a reload straight after Stop.
      transaction.commit();
      return Promise.all([written, transaction.done]);
    });
    this.behind = true;
    stored.then(
      () => {
        this.behind = false;
      },
      () => {},
    );
  }
}
