import { type Conditions, type Hold, holdOf } from '../holds/hold.ts';
import type { Sensors } from '../holds/sensors.ts';
import { Session } from '../session.ts';
import type { BrowserStore } from '../storage/browser-store.ts';
import type { Settings } from '../storage/database.ts';
import { emptyStorage, forgetOnServer } from '../storage/erase.ts';
import { recall } from '../storage/recall.ts';
import { StoredSettings } from '../storage/stored-settings.ts';
import { type Activity, NO_ACTIVITY, problemOf, STOPPED } from '../view.ts';
import { type Erased, Erasure, type ErasureMessage } from './erasure.ts';
import { type Leadership, seekLeadership } from './leadership.ts';
import { refuseOldBrowser } from './old-browser.ts';
import type { Place } from './place.ts';
import { Showing } from './showing.ts';
import { newPageIsServed, upgrades } from './upgrade.ts';

const RELOAD_BY_HAND = 'The server has been upgraded since this page was loaded.';

type TabMessage =
  | { type: 'upgrade' }
  | { type: 'hello' }
  | { type: 'settings'; settings: Settings }
  | { type: 'activity'; activity: Activity; leading: boolean }
  | ErasureMessage;

export interface TabState {
  settings: Settings;
  activity: Activity;
  /** Whether `activity` came from another tab. */
  mirrored: boolean;
  conditions: Conditions;
  hold?: Hold;
  erasures: number;
}

export interface TabOptions {
  place: Place;
  storage: BrowserStore;
  sensors: Sensors;
  onChange(state: TabState): void;
}

/**
 * One tab among a browser's. Any tab changes the settings; the leader works and the rest watch.
 * An embedded one takes its turn to lead, but hears no settings and leaves storing them to its host.
 */
export class Tab {
  readonly #options: TabOptions;
  readonly #channel?: BroadcastChannel;
  readonly #stored?: StoredSettings;
  readonly #leadership: Leadership;
  readonly #closed = new AbortController();
  readonly #erasure = new Erasure((message) => {
    this.#channel?.postMessage(message);
    this.#hear(message);
  });
  #state: TabState;
  #session?: Session;
  /** Set once the server has another release. The page then starts no task, and reloads. */
  #upgrade?: 'due' | 'under way' | 'by hand' | 'stopped';
  readonly #showing = new Showing(
    () => this.#show(),
    () => this.#hasUrgentNews,
  );

  constructor(options: TabOptions, state: TabState) {
    const { place, storage, sensors } = options;
    this.#options = options;
    this.#state = state;
    if (!place.embedded) {
      this.#stored = new StoredSettings(storage, () => this.#state.settings);
      this.#channel = new BroadcastChannel('tabgrid-host-1');
      this.#channel.onmessage = ({ data }): void => this.#hear(data);
    }
    sensors.addEventListener('change', () => this.#review(), { signal: this.#closed.signal });
    upgrades.addEventListener('upgrade', () => this.#outdated(), { signal: this.#closed.signal });
    this.#send({ type: 'hello' });
    this.#adopt(state.settings);
    this.#leadership = seekLeadership(`${place.name}-leader`, (term) =>
      this.#lead(term).catch((error) => this.#fail(error)),
    );
  }

  change(change: Partial<Settings>): void {
    const settings = { ...this.#state.settings, ...change };
    this.#send({ type: 'settings', settings });
    this.#adopt(settings);
    this.#stored?.write();
  }

  /** Resolves to whether there was an identity for the server to forget. */
  erase(): Promise<boolean> {
    this.change(STOPPED);
    return this.#erasure.ask();
  }

  /** Stops, hands its tasks back, and leaves the lead to others for good. */
  async close(): Promise<void> {
    if (this.#state.settings.running) this.change(STOPPED);
    if (this.#channel) this.#channel.onmessage = null;
    this.#closed.abort();
    await this.#session?.settled();
    this.#leadership.withdraw();
  }

  #hear(message: TabMessage): void {
    if (message.type === 'hello') this.#showing.ask('progress');
    if (message.type === 'settings') this.#adopt(message.settings);
    if (message.type === 'upgrade' && !this.#session) void this.#reload();
    if (message.type === 'erase') this.#eraseIfLeading();
    if (message.type === 'erased') this.#erased(message);
    if (message.type !== 'activity') return;
    // A frozen leader misses an election, and also the library's only notice of a rival. It learns
    // of the rival from the activity that a leader sends at every heartbeat.
    if (this.#session && message.leading) this.#leadership.standAside();
    if (!this.#session) this.#update({ activity: message.activity, mirrored: true });
  }

  #review(): void {
    const { settings, hold, conditions } = this.#state;
    const next = this.#options.sensors.conditions;
    const same = JSON.stringify(next) === JSON.stringify(conditions);
    if (!same || holdOf(settings, next, new Date()) !== hold) this.#adopt(settings);
  }

  #adopt(settings: Settings): void {
    const { conditions } = this.#options.sensors;
    const hold = holdOf(settings, conditions, new Date());
    const sparesData = conditions.metered && !settings.onMetered;
    const lent = this.#upgrade ? { ...settings, finishing: true } : settings;
    const halts = hold || this.#upgrade === 'stopped';
    if (!settings.running) this.#session?.forgiveRests();
    this.#session?.lend(halts ? { ...lent, running: false } : lent, sparesData);
    const activity = this.#activity ?? this.#state.activity;
    this.#update({ settings, conditions, hold, activity });
  }

  get #activity(): Activity | undefined {
    const activity = this.#session?.activity;
    if (!activity || this.#upgrade !== 'stopped') return activity;
    return { ...activity, status: 'failed', problem: RELOAD_BY_HAND };
  }

  #outdated(): void {
    if (this.#upgrade) return;
    this.#upgrade = 'due';
    this.#adopt(this.#state.settings);
  }

  #advanceUpgrade(): void {
    if (this.#upgrade === 'due' && this.#session?.resumable) void this.#reload();
    if (this.#upgrade !== 'by hand' || !this.#session?.idle) return;
    this.#upgrade = 'stopped';
    this.#adopt(this.#state.settings);
  }

  async #reload(): Promise<void> {
    if (this.#upgrade === 'under way') return;
    const { storage } = this.#options;
    this.#upgrade = 'under way';
    // An embed, or a page with no storage, would come back stopped and with nothing that it held.
    const remembers = !this.#options.place.embedded && (await recall(storage)).identity;
    if (!(await newPageIsServed())) this.#upgrade = undefined;
    else if (!remembers) this.#upgrade = 'by hand';
    else {
      // The other tabs go first, or one of them would take the lead with its old page.
      if (this.#session) this.#send({ type: 'upgrade' });
      this.#leadership.withdraw();
      // This read ends only after the session's last write, which a reload could cut short.
      await recall(storage);
      return location.reload();
    }
    this.#adopt(this.#state.settings);
  }

  async #lead(term: AbortSignal): Promise<void> {
    refuseOldBrowser();
    const { storage, place } = this.#options;
    const before = this.#state.settings;
    // Read again, since a page that was asleep has missed the other tabs' messages.
    const [recalled, stored] = await Promise.all([recall(storage), this.#stored?.read()]);
    if (term.aborted) return;
    const session = new Session(storage, recalled, place, (change) => this.#showing.ask(change));
    this.#session = session;
    term.addEventListener('abort', () => {
      this.#session = undefined;
      session.close(term.reason === 'leaving');
      this.#publish({ ...NO_ACTIVITY, finished: session.activity.finished });
    });
    const ownIsNewer = this.#stored?.behind || this.#state.settings !== before;
    this.#adopt(ownIsNewer ? this.#state.settings : (stored ?? before));
    if (this.#erasure.asked) this.#eraseIfLeading();
  }

  #eraseIfLeading(): void {
    const session = this.#session;
    if (!session) return;
    const { storage } = this.#options;
    void this.#erasure.carryOut(async () => {
      await session.settled();
      const found = await forgetOnServer(storage, session.identity);
      // The session's last write is queued here, and so comes before the emptying.
      this.#leadership.withdraw();
      await emptyStorage(storage).finally(() => this.#leadership.stand());
      return found;
    });
  }

  #erased(answer: Erased): void {
    if (answer.problem === undefined) {
      this.#update({ activity: NO_ACTIVITY, erasures: this.#state.erasures + 1 });
      this.#adopt({ running: false });
    }
    this.#erasure.answered(answer);
  }

  #fail(error: unknown): void {
    this.#publish({ ...this.#state.activity, status: 'failed', problem: problemOf(error) });
  }

  get #hasUrgentNews(): boolean {
    // A page that is about to stop or reload waits for its tasks, and must notice when they end.
    if (this.#state.settings.finishing || this.#upgrade === 'due') return true;
    return this.#session?.status !== this.#state.activity.status;
  }

  #show(): void {
    const activity = this.#activity;
    if (!this.#session || !activity) return;
    this.#publish(activity);
    if (this.#state.settings.finishing && this.#session.idle) this.change(STOPPED);
    this.#advanceUpgrade();
  }

  #publish(activity: Activity): void {
    this.#send({ type: 'activity', activity, leading: this.#session !== undefined });
    this.#update({ activity, mirrored: false });
  }

  #update(change: Partial<TabState>): void {
    this.#state = { ...this.#state, ...change };
    if (!this.#closed.signal.aborted) this.#options.onChange(this.#state);
  }

  #send(message: TabMessage): void {
    this.#channel?.postMessage(message);
  }
}
