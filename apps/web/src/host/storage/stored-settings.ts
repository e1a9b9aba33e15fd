import type { BrowserStore } from './browser-store.ts';
import { ONLY, type Settings } from './database.ts';

export async function readSettings(storage: BrowserStore): Promise<Settings | undefined> {
  return (
    storage.pendingSettings.read() ??
    storage.use((database) => database.get('settings', ONLY)).catch(() => undefined)
  );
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
    const { pendingSettings } = this.#storage;
    const settings = this.#current();
    // A reload straight after Stop can abort the transaction, and must not start the host again.
    pendingSettings.write(settings);
    const removeNote = (): void => {
      const isNewest = JSON.stringify(pendingSettings.read()) === JSON.stringify(settings);
      if (isNewest) pendingSettings.write(undefined);
    };
    const stored = this.#storage.use((database) => {
      const transaction = database.transaction('settings', 'readwrite');
      const written = transaction.store.put(this.#current(), ONLY);
      transaction.commit();
      return Promise.all([written, transaction.done]);
    });
    this.behind = true;
    stored.then(
      () => {
        this.behind = false;
        removeNote();
      },
      // A page that can store nothing else must not come back computing. A Stop always stands.
      () => settings.running && removeNote(),
    );
  }
}
