import { Session } from '../session.ts';
import type { BrowserStore } from '../storage/browser-store.ts';
import { ONLY, type Settings } from '../storage/database.ts';
import { recall } from '../storage/recall.ts';
import { type Activity, problemOf } from '../view.ts';
import { type Leadership, seekLeadership } from './leadership.ts';

const PUBLISH_MS = 100;

type TabMessage =
  | { type: 'hello' }
  | { type: 'settings'; settings: Settings }
  | { type: 'activity'; activity: Activity; leading: boolean };

export interface TabState {
  settings: Settings;
  activity: Activity;
  /** Whether `activity` came from another tab. */
  mirrored: boolean;
}

/** One tab among a browser's. Any tab changes the settings; the leader works and the rest watch. */
export class Tab {
  readonly #storage: BrowserStore;
  readonly #channel = new BroadcastChannel('tabgrid-host-1');
  readonly #onChange: (state: TabState) => void;
  readonly #leadership: Leadership;
  #state: TabState;
  #session?: Session;
  /** Whether the settings in storage may be older than those here. */
  #unstored = false;
  #publishing?: ReturnType<typeof setTimeout>;

  constructor(storage: BrowserStore, state: TabState, onChange: (state: TabState) => void) {
    this.#storage = storage;
    storage.onReopen(() => this.#storeSettings());
    this.#state = state;
    this.#onChange = onChange;
    this.#channel.onmessage = ({ data }): void => this.#hear(data);
    this.#send({ type: 'hello' });
    onChange(state);
    this.#leadership = seekLeadership((term) =>
      this.#lead(term).catch((error) => this.#fail(error)),
    );
  }

  change(change: Partial<Settings>): void {
    const settings = { ...this.#state.settings, ...change };
    this.#send({ type: 'settings', settings });
    this.#adopt(settings);
    this.#storeSettings();
  }

  #storeSettings(): void {
    const stored = this.#storage.use((database) => {
      const transaction = database.transaction('settings', 'readwrite');
      const written = transaction.store.put(this.#state.settings, ONLY);
      // Left to commit by itself, it would be lost to a reload straight after Stop.
      transaction.commit();
      return Promise.all([written, transaction.done]);
    });
    // Settings that cannot be stored still hold until the page closes.
    this.#unstored = true;
    stored.then(
      () => {
        this.#unstored = false;
      },
      () => {},
    );
  }

  #hear(message: TabMessage): void {
    if (message.type === 'hello') this.#publishSoon();
    if (message.type === 'settings') this.#adopt(message.settings);
    if (message.type !== 'activity') return;
    // A frozen leader misses an election, and the library's one notice of a rival with it.
    // Activity comes with every heartbeat.
    if (this.#session && message.leading) this.#leadership.stepDown();
    if (!this.#session) this.#update({ activity: message.activity, mirrored: true });
  }

  #adopt(settings: Settings): void {
    this.#session?.lend(settings);
    this.#update({ settings, activity: this.#session?.activity ?? this.#state.activity });
  }

  async #lead(term: AbortSignal): Promise<void> {
    const before = this.#state.settings;
    // Read again, since a page that was asleep has missed the other tabs' messages.
    const [recalled, stored] = await Promise.all([
      recall(this.#storage),
      this.#storage.use((database) => database.get('settings', ONLY)).catch(() => undefined),
    ]);
    if (term.aborted) return;
    const session = new Session(this.#storage, recalled, () => this.#publishSoon());
    this.#session = session;
    term.addEventListener('abort', () => {
      this.#session = undefined;
      session.close(term.reason === 'leaving');
      this.#publish({ status: 'starting', tasks: [], finished: session.activity.finished });
    });
    const ownIsNewer = this.#unstored || this.#state.settings !== before;
    this.#adopt(ownIsNewer ? this.#state.settings : (stored ?? before));
  }

  #fail(error: unknown): void {
    this.#publish({ ...this.#state.activity, status: 'failed', problem: problemOf(error) });
  }

  #publishSoon(): void {
    this.#publishing ??= setTimeout(() => {
      this.#publishing = undefined;
      if (this.#session) this.#publish(this.#session.activity);
    }, PUBLISH_MS);
  }

  #publish(activity: Activity): void {
    this.#send({ type: 'activity', activity, leading: this.#session !== undefined });
    this.#update({ activity, mirrored: false });
  }

  #update(change: Partial<TabState>): void {
    this.#state = { ...this.#state, ...change };
    this.#onChange(this.#state);
  }

  #send(message: TabMessage): void {
    this.#channel.postMessage(message);
  }
}
