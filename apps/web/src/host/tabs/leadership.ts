import { BroadcastChannel, createLeaderElection } from 'broadcast-channel';

const AFTER_DUPLICATE_MS = 1000;
const AFTER_UNLOAD_MS = 3000;

export interface Leadership {
  /** Call on finding that another tab leads too. This tab gives up the lead, and seeks it again later. */
  standAside(): void;
  /** Ends the term, or the wait for one, until `stand` is called. */
  withdraw(): void;
  stand(): void;
}

/**
 * Elects one tab of this browser, by Web Locks where there are any and by messages elsewhere.
 * `lead` is given a signal that is aborted, with 'leaving' or 'duplicate', when the term ends.
 */
export function seekLeadership(name: string, lead: (term: AbortSignal) => void): Leadership {
  let term: AbortController | undefined;
  let withdrawn = false;
  let comeback: ReturnType<typeof setTimeout> | undefined;

  function resign(reason: 'leaving' | 'duplicate', comeBackMs?: number): void {
    clearTimeout(comeback);
    term?.abort(reason);
    term = undefined;
    if (comeBackMs !== undefined) comeback = setTimeout(campaign, comeBackMs);
  }

  function campaign(): void {
    if (term || withdrawn) return;
    term = new AbortController();
    const { signal } = term;
    const channel = new BroadcastChannel(name, { type: 'native' });
    const elector = createLeaderElection(channel);
    signal.addEventListener('abort', () => channel.close());
    void elector.awaitLeadership().then(() => signal.aborted || lead(signal));
  }

  // The library gives up the lead on `beforeunload`, even when the page then stays.
  addEventListener('beforeunload', () => resign('leaving', AFTER_UNLOAD_MS));
  addEventListener('pagehide', () => resign('leaving'));
  addEventListener('pageshow', campaign);
  campaign();
  return {
    // Both tabs may stand aside, so each comes back after a random delay.
    standAside: () => resign('duplicate', Math.random() * AFTER_DUPLICATE_MS),
    withdraw(): void {
      withdrawn = true;
      resign('leaving');
    },
    stand(): void {
      withdrawn = false;
      campaign();
    },
  };
}
