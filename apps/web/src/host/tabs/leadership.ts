import { BroadcastChannel, createLeaderElection } from 'broadcast-channel';

const AFTER_DUPLICATE_MS = 1000;
const AFTER_UNLOAD_MS = 3000;

export interface Office {
  /** This tab now leads. `term` is aborted, with 'leaving' or 'duplicate', when it no longer does. */
  take(term: AbortSignal): void;
}

/** Elects one tab of this browser, by Web Locks where there are any and by messages elsewhere. */
export function seekLeadership(office: Office): void {
  let term: AbortController | undefined;
  let comeback: ReturnType<typeof setTimeout> | undefined;

  function resign(reason: 'leaving' | 'duplicate', comeBackMs?: number): void {
    clearTimeout(comeback);
    term?.abort(reason);
    term = undefined;
    if (comeBackMs !== undefined) comeback = setTimeout(campaign, comeBackMs);
  }

  function campaign(): void {
    if (term) return;
    term = new AbortController();
    const { signal } = term;
    const channel = new BroadcastChannel('tabgrid-leader', { type: 'native' });
    const elector = createLeaderElection(channel);
    signal.addEventListener('abort', () => channel.close());
    // A frozen or starved leader misses an election. Both step down, and stand again apart.
    // The library tells the other one just after this returns, so the channel must stay open.
    elector.onduplicate = (): void =>
      queueMicrotask(() => resign('duplicate', Math.random() * AFTER_DUPLICATE_MS));
    void elector.awaitLeadership().then(() => signal.aborted || office.take(signal));
  }

  // The library gives up the lead on `beforeunload`, even when the page then stays.
  addEventListener('beforeunload', () => resign('leaving', AFTER_UNLOAD_MS));
  addEventListener('pagehide', () => resign('leaving'));
  addEventListener('pageshow', campaign);
  campaign();
}
